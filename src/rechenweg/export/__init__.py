"""Documents as HTML and PDF, and exams for paper and learning platforms."""
