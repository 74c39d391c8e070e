# Words at addresses that are no multiple of four. These leave R as it is.

host_gather() { # ADDRESS CELL
  set -- $(($1 & -4)) $((($1 & 3) * 8)) $2
  m=$(($M$3 = ($M$1 >> $2 & (1 << 32 - $2) - 1 | $M$(($1 + 4)) << 32 - $2) << 32 >> 32))
}

host_scatter() { # ADDRESS VALUE SIZE
  store8 $1 $2
  case $3 in 1) ;; *) host_scatter $(($1 + 1)) $(($2 >> 8)) $(($3 - 1)) ;; esac
}
