_Thread_local int standard; // error: `_Thread_local` is not supported
__thread int gnu; // error: is not supported: sprout has no thread
