# Words at addresses that are no multiple of four. These leave R as it is.

#> host_gather
# Copies the word to a spare cell above all memory, and points the variable there.
host_gather() { # VARIABLE ADDRESS NUMBER_OF_THE_CELL
  set -- $1 $(($2 & -4)) $((($2 & 3) * 8)) $((0x7f000000 + 4 * $3))
  m=$(($M$4 = ($M$2 >> $3 & (1 << 32 - $3) - 1 | $M$(($2 + 4)) << 32 - $3) << 32 >> 32))
  m=$(($1 = $4))
}

host_scatter() { # ADDRESS VALUE SIZE
  store8 $1 $2
  case $3 in 1) ;; *) host_scatter $(($1 + 1)) $(($2 >> 8)) $(($3 - 1)) ;; esac
}
