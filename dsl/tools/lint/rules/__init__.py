"""The rules: whatever `text_rule` or `set_rule` makes in a module here is one."""
