"""Knowledge written out, and those files read back in. docs/export.md is the manual."""
