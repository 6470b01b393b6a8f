"""The words of the notation, each of which says what it is: `MP5`, `2(30m)/射撃`, `半減`, `命中+1`."""
