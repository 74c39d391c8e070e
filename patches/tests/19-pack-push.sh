# A push without a value keeps the alignment, and its pop restores it.
cat >test.c <<'END'
#pragma pack(2)
#pragma pack(push)
struct kept { char a; int b; };
#pragma pack(1)
struct tight { char a; int b; };
#pragma pack(pop)
struct restored { char a; int b; };
int main(void) { return sizeof(struct kept) != 6 || sizeof(struct tight) != 5 || sizeof(struct restored) != 6; }
END
"$TCC" test.c -o test
./test
