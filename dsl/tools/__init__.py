"""What users run. Nothing else imports these."""
