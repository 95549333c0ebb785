"""Links a sentence's phrases by their sorts and case frames."""
