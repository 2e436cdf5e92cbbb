"""The issues of some texts, ranked: counts, change, quotations, what is left over, and the tables of it all."""
