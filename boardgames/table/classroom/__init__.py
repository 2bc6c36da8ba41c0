"""Setting work for a class, doing it and handing it in. A challenge to a friend is such work too."""
