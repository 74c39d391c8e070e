# Opening and closing. A descriptor is the shell's own, so there are ten. Sets of them are numbers,
# with a bit for each.

readers=1 writers=6
#= writers
is_open() { # FD SET
  R=$(($1 >= 0 && $1 <= 9 && $2 >> ($1 & 15) & 1 ? 0 : -9))
  [ $R = 0 ]
}

host_can() { is_open $1 $(($2 ? writers : readers)); }

#= regular shared
named=0 regular=0 shared=0 # opened by name; of those, regular files; of those, read or written twice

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
  R=$((fd < 10 ? fd : -24))
  [ $fd != 10 ]
}

# Opens $name, which must allow it, as descriptor $fd.
add_descriptor() { # FLAGS
  case $(($1 & 3)) in 0) how='0<' ;; 1) how='2>>' ;; *) how='1<>' ;; esac
  if [ -f "$name" ]; then
    case $(($1 & 1027)) in 1) [ -s "$name" ] && how='1<>' || how='1>|' ;; esac
    regular=$((regular | 1 << fd))
  fi
  eval "exec $fd${how#?}\"\$name\"; name$fd=\$name flags$fd=$1 how$fd=${how%%[<>]*} line$fd='' at$fd=0 end$fd=0 place$fd=0"
  R=$fd named=$((named | 1 << fd)) readers=$((readers | (($1 & 3) != 1) << fd)) writers=$((writers | (($1 & 3) != 0) << fd))
}

sys_open() { # PATH FLAGS MODE
  name_at $1
  find_descriptor && ask check_open "$name" $2 $3 || return
  add_descriptor $2
  [ -z "$reply" ] || tool chmod $reply "$name" 2>/dev/null
  for each in 0 1 2 3 4 5 6 7 8 9; do
    m=$((1 << each | 1 << fd))
    [ $(((regular & m) == m && readers & m && writers & m)) = 0 ] || eval "[ ! \"\$name\" -ef \"\$name$each\" ]" || shared=$((shared | m))
  done
  [ $((shared >> fd & 1)) = 0 ] || forget_input $shared
}

# `open` for a program that only reads or replaces files, and cannot seek or see errno. A file that
# is replaced can no longer be read, as what has been read ahead is out of date.
host_open_plain() { # PATH FLAGS MODE
  name_at $1
  find_descriptor && try_open "$name" $2 $3 2>/dev/null || { R=-1; return; }
  [ $2 = 0 ] && how='<' readers=$((readers | 1 << fd)) || how='>|' writers=$((writers | 1 << fd))
  eval "exec $fd$how\"\$name\"; name$fd=\$name line$fd='' at$fd=0 end$fd=0"
  [ -z "$reply" ] || tool chmod $reply "$name" 2>/dev/null
  [ $2 = 0 ] || for each in 3 4 5 6 7 8 9; do
    [ $((readers >> each & 1)) = 0 ] || eval "[ ! \"\$name\" -ef \"\$name$each\" ]" || readers=$((readers ^ 1 << each)) writers=$((writers | 1 << each))
  done
}

sys_close() {
  is_open $1 $((readers | writers)) || return
  host_flush $1
  m=$((~(1 << $1))) readers=$((readers & m)) writers=$((writers & m))
  named=$((named & m)) regular=$((regular & m)) shared=$((shared & m)) #? regular
  watched=$((watched & m)) #? watched
  [ $1 -lt 3 ] || eval "exec $1>&-"
  [ -z "$attic" ] || [ ! -e "$attic/$1" ] || tool rm -f "$attic/$1" #? attic
}

sys_is_terminal() { if [ -t $1 ]; then R=1; else R=0; fi; }
