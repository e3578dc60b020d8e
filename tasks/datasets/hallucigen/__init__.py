"""HalluciGen's pairs of hypotheses: reading, building, generating and breaking them."""
