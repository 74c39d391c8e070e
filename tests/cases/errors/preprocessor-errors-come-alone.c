/* The parser may already have met the first line, but what it says must not depend on timing. */
int a = ;
#error stop here // error: stop here
