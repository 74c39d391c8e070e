_Atomic int counter; // error: `_Atomic` is not supported
