"""Every module here is imported, and its rules register themselves."""
