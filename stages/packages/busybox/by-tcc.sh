# BusyBox by TCC, without make. The loops below do the work of its configuration scripts, from the
# comments at the top of each source file. This BusyBox has no help texts.
options=' '
while read -r line; do options="$options$line "; done <"$package/options"
options="${options%%SHOW_USAGE *}${options#*FEATURE_VERBOSE_USAGE }"

# Defines the macros of one option, which is off unless the list has it.
define_option() {
  case $options in
    *" $1 "*) value=1 ;;
    *" $1="*) value=${options#*" $1="} value=${value%% *} ;;
    *) printf '#define ENABLE_%s 0\n#define IF_%s(...)\n#define IF_NOT_%s(...) __VA_ARGS__\n' "$1" "$1" "$1"
      return ;;
  esac
  printf '#define CONFIG_%s %s\n' "$1" "$value"
  printf '#define ENABLE_%s 1\n#define IF_%s(...) __VA_ARGS__\n#define IF_NOT_%s(...)\n' "$1" "$1" "$1"
}

# use_objects FOLDER WORD...: notes the source of each word that names an object file.
use_objects() {
  folder=$1
  shift
  for word; do
    case $word in
      filter_accept_list_reassign.o) continue ;; # It compiles only with dpkg.
      *.o) source=$folder/${word%.o}.c ;;
      *) continue ;;
    esac
    case $files in *" $source "*) ;; *) files="$files$source " ;; esac
  done
}

files=' ' applets=''
for input in Config.in */Config.src */*/Config.src */Kbuild.src archival/*/Kbuild.src \
  coreutils/*/Kbuild.src */*.c */*/*.c; do
  while read -r first rest; do
    case $first in
      config | //config:config) define_option "$rest" ;;
      //applet:*) applets="$applets${first#//applet:} $rest
" ;;
      lib-y* | //kbuild:lib-y | *.o)
        case $input in libbb/* | archival/*.src) use_objects "${input%/*}" $rest "${first#*=}" ;; esac
        ;;
      'lib-$(CONFIG_'* | '//kbuild:lib-$(CONFIG_'*)
        option=${first#*CONFIG_} option=${option%?}
        case $options in *" $option "*) use_objects "${input%/*}" $rest ;; esac
        ;;
    esac
  done <"$input"
done >include/autoconf.h
echo '#define AUTOCONF_TIMESTAMP ""' >>include/autoconf.h

while IFS= read -r line; do
  if [ "$line" = INSERT ]; then printf %s "$applets"; else printf '%s\n' "$line"; fi
done <include/applets.src.h >include/applets.h
: >include/usage_compressed.h
echo 'enum { COMMON_BUFSIZE = 1024 };
extern char bb_common_bufsiz1[];
#define setup_common_bufsiz() ((void)0)' >include/common_bufsiz.h
tcc applets/applet_tables.c -o applet_tables
./applet_tables include/applet_tables.h include/NUM_APPLETS.h

# BusyBox defines __attribute__ away for compilers other than GCC, unless it is a macro already.
mkdir -p objects "$OUT/bin"
count=0
for source in $files; do
  count=$((count + 1))
  tcc -c -w -I include -I libbb -include include/autoconf.h -D_GNU_SOURCE -DNDEBUG \
    -D__attribute__=__attribute__ '-DBB_VER="1.35.0"' "$source" -o "objects/$count.o"
done
tcc -ar rcs busybox.a objects/*.o
tcc busybox.a -o "$OUT/bin/busybox"
