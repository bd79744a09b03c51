"""The descriptive analysis of a project's scores: results, sentences, tables and diagrams."""
