# What a plain script calls for bytes, unsigned numbers, static data and recursion. Those with a
# result assign it to the variable that they are given first, and leave R as it is.

#= plain

#> host_load_unsigned_char
# A word holds 4 bytes of 8 bits, from the lowest up.
host_load_unsigned_char() { # VARIABLE ADDRESS
  : $(($1 = $M$(($2 & -4)) >> ($2 & 3) * 8 & 0xff))
}

#> host_load_char
# A word holds 4 bytes of 8 bits, from the lowest up. 0x80 is the sign bit of a char.
host_load_char() { # VARIABLE ADDRESS
  : $(($1 = ($M$(($2 & -4)) >> ($2 & 3) * 8 & 0xff ^ 0x80) - 0x80))
}

#> host_load_unsigned_short
host_load_unsigned_short() { # VARIABLE ADDRESS
  host_load_unsigned_char low_byte $2
  host_load_unsigned_char high_byte $(($2 + 1))
  : $(($1 = high_byte << 8 | low_byte))
}

#> host_load_short
# 0x8000 is the sign bit of a short.
host_load_short() { # VARIABLE ADDRESS
  host_load_unsigned_short $1 $2
  : $(($1 = ($1 ^ 0x8000) - 0x8000))
}

#> host_load_word
# For an address that may be no multiple of 4.
host_load_word() { # VARIABLE ADDRESS
  if [ $(($2 & 3)) -eq 0 ]; then
    : $(($1 = $M$2))
  else
    host_load_unsigned_short low_half $2
    host_load_short high_half $(($2 + 2))
    : $(($1 = high_half * 0x10000 + low_half))
  fi
}

host_store_short() { # ADDRESS VALUE
  store8 $1 $2
  store8 $(($1 + 1)) $(($2 >> 8))
}

host_store_word() { # ADDRESS VALUE
  if [ $(($1 & 3)) -eq 0 ]; then
    : $(($M$1 = $2))
  else
    host_store_short $1 $2
    host_store_short $(($1 + 2)) $(($2 >> 16))
  fi
}

#> host_unsigned_less
# Read as unsigned, a negative word is above every other.
host_unsigned_less() { # VARIABLE A B
  : $(($1 = ($2 < 0) == ($3 < 0) ? $2 < $3 : $3 < 0))
}

#> host_unsigned_shift
# The first step clears the sign bit. A count is taken modulo 32.
host_unsigned_shift() { # VARIABLE A COUNT
  : $(($1 = $3 == 0 ? $2 : ($2 >> 1 & 0x7fffffff) >> ($3 - 1 & 31)))
}

#> host_unsigned_divide
# Half of A is never negative. Doubling its quotient falls short by at most 1.
host_unsigned_divide() { # VARIABLE A B
  quotient=$(($3 < 0 ? 0 : ($2 >> 1 & 0x7fffffff) / $3 << 33 >> 32))
  host_unsigned_less is_exact $(($2 - quotient * $3 << 32 >> 32)) $3
  : $(($1 = quotient + 1 - is_exact))
}

#> host_unsigned_remainder
host_unsigned_remainder() { # VARIABLE A B
  host_unsigned_divide quotient $2 $3
  : $(($1 = $2 - quotient * $3 << 32 >> 32))
}

next_address=1000 # null plus a small offset is no object's address

host_skip() { # BYTES
  next_address=$((next_address + $1))
}

#> host_place
# Gives an object the next whole words: its size is rounded up to a multiple of 4.
host_place() { # VARIABLE SIZE
  : $(($1 = next_address))
  host_skip $(($2 + 3 & -4))
}

#> host_place_text
host_place_text() { # VARIABLE TEXT
  host_store_text $next_address "$2"
  host_place $1 $((at + 1 - next_address))
}

host_descend() { # COST
  DEPTH=$((DEPTH - $1))
  [ $DEPTH -ge 0 ] || host_fail 'recursion too deep: compile with --frames-in-memory'
}

host_ascend() { # COST
  DEPTH=$((DEPTH + $1))
}
