"""Analysis of a project's experts: agreement, appraisal studies, ratings and disputes."""
