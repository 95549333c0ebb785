"""What the language server and the studio share. It counts code points, and knows no protocol."""
