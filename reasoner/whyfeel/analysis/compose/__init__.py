"""The rule language, and the interpreter that moves affect along the parse."""
