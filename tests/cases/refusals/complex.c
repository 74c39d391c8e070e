double _Complex z; // error: `_Complex` is not supported
