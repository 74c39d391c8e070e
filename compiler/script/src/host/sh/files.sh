# Opening and closing. A descriptor is the shell's own, so there are ten. Sets of them are numbers,
# with a bit for each.

readers=1 writers=6
#= writers
is_open() { # FD SET
  R=$(($1 >= 0 && $1 <= 9 && $2 >> ($1 & 15) & 1 ? 0 : -9)) # EBADF
  [ $R = 0 ]
}

host_can() { is_open $1 $(($2 ? writers : readers)); }

#= regular shared
named=0 # opened by name
regular=0 # of those, the regular files
shared=0 # of those, the files that are written and also read, through any descriptors

# Reads a path into $name, in a form that means nothing more to a shell or a utility.
name_at() {
  text_at $1 || text=
  case $text in '') name= ;; /*) name=/.$text ;; *) name=./$text ;; esac
}

# Runs a function from the tools folder.
ask() {
  flush
  "$@" 2>/dev/null
  R=$((0 - $?))
  [ $R = 0 ]
}

find_descriptor() {
  fd=0
  while is_open $fd $((readers | writers)); do fd=$((fd + 1)); done
  R=$((fd < 10 ? fd : -24)) # EMFILE
  [ $fd != 10 ]
}

# Opens $name, which must allow it, as descriptor $fd. $how is that of position.sh and an operator.
add_descriptor() { # FLAGS
  case $(($1 & 3)) in # O_RDONLY, O_WRONLY or O_RDWR
    0) how='0<' readers=$((readers | 1 << fd)) ;;
    1) how='2>>' writers=$((writers | 1 << fd)) ;;
    *) how='1<>' readers=$((readers | 1 << fd)) writers=$((writers | 1 << fd)) ;;
  esac
  if [ -f "$name" ]; then
    regular=$((regular | 1 << fd))
    if [ $(($1 & 1027)) = 1 ]; then # O_WRONLY without O_APPEND
      if [ -s "$name" ]; then how='1<>'; else how='1>|'; fi
    fi
  fi
  eval "exec $fd${how#?}\"\$name\""
  eval "name$fd=\$name flags$fd=$1 how$fd=${how%%[<>]*} line$fd='' at$fd=0 end$fd=0 place$fd=0"
  R=$fd named=$((named | 1 << fd))
}

sys_open() { # PATH FLAGS MODE
  name_at $1
  find_descriptor && ask check_open "$name" $2 $3 || return
  add_descriptor $2
  [ -z "$reply" ] || tool chmod $reply "$name" 2>/dev/null
  for each in 0 1 2 3 4 5 6 7 8 9; do
    m=$((1 << each | 1 << fd))
    [ $(((regular & m) == m && readers & m && writers & m)) = 1 ] || continue
    if eval "[ \"\$name\" -ef \"\$name$each\" ]"; then shared=$((shared | m)); fi
  done
  [ $((shared >> fd & 1)) = 0 ] || forget_input $shared
}

sys_close() {
  is_open $1 $((readers | writers)) || return
  host_flush $1
  m=$((~(1 << $1)))
  readers=$((readers & m)) writers=$((writers & m))
  named=$((named & m)) regular=$((regular & m)) shared=$((shared & m)) #? regular
  watched=$((watched & m)) #? watched
  [ $1 -lt 3 ] || eval "exec $1>&-"
  [ -z "$temp_dir" ] || [ ! -e "$temp_dir/$1" ] || tool rm -f "$temp_dir/$1" #? temp_dir
}

sys_is_terminal() { if [ -t $1 ]; then R=1; else R=0; fi; }
