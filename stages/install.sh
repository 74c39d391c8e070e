# What follows tcc2: the patched TCC, the packages, and installing them. bootstrap.sh reads this
# once tcc2 has its expected sum, so its functions and variables are at hand.
# `cargo xtask regenerate` prints this script from the driver's recipe; do not edit it.
# shellcheck shell=sh disable=SC2046,SC2086,SC2154 # Lists are split on purpose.

# Prints the names in a list of sums.
names() {
  while read -r _ name; do echo "$name"; done
}

# ---- The toolchain to install ----

# Each patch opens with its reason.
echo patches
runtime_files='
  core.c core/abort.c core/floating.c core/heap.c core/stand_ins.c extras.c include/alloca.h
  include/ar.h include/assert.h include/byteswap.h include/ctype.h include/dirent.h
  include/endian.h include/err.h include/errno.h include/fcntl.h include/features.h
  include/float.h include/fnmatch.h include/getopt.h include/glob.h include/grp.h
  include/inttypes.h include/iso646.h include/langinfo.h include/libgen.h include/limits.h
  include/locale.h include/malloc.h include/math.h include/memory.h include/netinet/in.h
  include/paths.h include/poll.h include/pwd.h include/regex.h include/sched.h include/setjmp.h
  include/signal.h include/sprout/bits.h include/sprout/core/ctype.h include/sprout/core/errno.h
  include/sprout/core/fcntl.h include/sprout/core/inttypes.h include/sprout/core/limits.h
  include/sprout/core/math.h include/sprout/core/stdio.h include/sprout/core/stdlib.h
  include/sprout/core/string.h include/sprout/core/sys/mman.h include/sprout/core/sys/stat.h
  include/sprout/core/sys/syscall.h include/sprout/core/sys/time.h
  include/sprout/core/sys/types.h include/sprout/core/time.h include/sprout/core/unistd.h
  include/sprout/core/wide.h include/sprout/runtime.h include/sprout/system.h
  include/sprout/types.h include/sprout/wait_status.h include/sprout/wide.h include/stdalign.h
  include/stdarg.h include/stdbool.h include/stddef.h include/stdint.h include/stdio.h
  include/stdio_ext.h include/stdlib.h include/stdnoreturn.h include/string.h include/strings.h
  include/sys/errno.h include/sys/fcntl.h include/sys/file.h include/sys/ioctl.h
  include/sys/mman.h include/sys/param.h include/sys/poll.h include/sys/resource.h
  include/sys/select.h include/sys/signal.h include/sys/socket.h include/sys/stat.h
  include/sys/syscall.h include/sys/sysmacros.h include/sys/time.h include/sys/times.h
  include/sys/types.h include/sys/ucontext.h include/sys/uio.h include/sys/un.h
  include/sys/utsname.h include/sys/wait.h include/sysexits.h include/termios.h include/tgmath.h
  include/time.h include/ucontext.h include/unistd.h include/utime.h include/wchar.h
  include/wctype.h libc/abort.c libc/accounts.c libc/aligned.c libc/assert.c libc/atexit.c
  libc/bracket.c libc/buffer.c libc/calendar.c libc/calendar.h libc/clock.c libc/clock_extra.c
  libc/command.c libc/complaint.c libc/configuration.c libc/control.c libc/ctype.c
  libc/ctype_extra.c libc/date.c libc/decimal.c libc/decimal.h libc/descriptor.c
  libc/descriptor_extra.c libc/directory.c libc/directory_scan.c libc/errno.c libc/error.c
  libc/error_extra.c libc/error_rare.c libc/exec.c libc/exec_list.c libc/exit.c
  libc/file_status.c libc/fnmatch.c libc/format.c libc/format.h libc/format_float.c
  libc/format_numbered.c libc/getenv.c libc/getopt.c libc/glob.c libc/heap.c libc/identity.c
  libc/integer.c libc/internal.h libc/kernel.h libc/locale.c libc/longjmp.c libc/malloc.c
  libc/memory.c libc/mman.c libc/path.c libc/path_extra.c libc/pattern.h libc/posix.c
  libc/printf.c libc/process.c libc/protect.c libc/random.c libc/regex_compile.c
  libc/regex_match.c libc/relative.c libc/reopen.c libc/resource.c libc/scan.c libc/scan.h
  libc/scan_extra.c libc/scan_float.c libc/scanf.c libc/search.c libc/setenv.c libc/signal.c
  libc/signal_set.c libc/signal_text.c libc/signal_wait.c libc/socket.c libc/sort.c libc/stream.c
  libc/stream.h libc/stream_extra.c libc/stream_memory.c libc/stream_posix.c libc/stream_state.c
  libc/string.c libc/string_extra.c libc/string_gnu.c libc/string_posix.c libc/temporary.c
  libc/terminal.c libc/time_parse.c libc/time_text.c libc/transfer.c libc/transfer_extra.c
  libc/wide_character.c libc/wide_posix.c libc/wide_stream.c libc/wide_string.c libc/zone.c
  libc/zone_rule.c libc/zone_variables.c linux/abort_signal.c linux/program_name.c linux/start.c
  linux/status.c linux/system.c math/angle.c math/exp.c math/fma.c math/internal.h math/log.c
  math/parts.c math/pow.c math/remainder.c math/root.c math/rounding.c math/scale.c
  math/special.c math/support.c math/trigonometry.c math/value.c tcc/arguments.c
  tcc/constructors.c tcc/helpers.c tcc/relocate.c tcc/start-x86-64.S tcc/start.S
  wide/arithmetic.c wide/bits.c wide/convert.c wide/f32.c wide/f64.c wide/f80.c wide/i64.c
  wide/overflow.c wide/real.c wide/real.h wide/word.c wide/word.h'
copy "$root"/compiler/runtime runtime $runtime_files
library_sources='
  runtime/tcc/start.S runtime/tcc/helpers.c tcc/lib/alloca86.S runtime/libc/abort.c
  runtime/libc/accounts.c runtime/libc/aligned.c runtime/libc/assert.c runtime/libc/atexit.c
  runtime/libc/bracket.c runtime/libc/buffer.c runtime/libc/calendar.c runtime/libc/clock.c
  runtime/libc/clock_extra.c runtime/libc/command.c runtime/libc/complaint.c
  runtime/libc/configuration.c runtime/libc/control.c runtime/libc/ctype.c
  runtime/libc/ctype_extra.c runtime/libc/date.c runtime/libc/decimal.c runtime/libc/descriptor.c
  runtime/libc/descriptor_extra.c runtime/libc/directory.c runtime/libc/directory_scan.c
  runtime/libc/errno.c runtime/libc/error.c runtime/libc/error_extra.c runtime/libc/error_rare.c
  runtime/libc/exec.c runtime/libc/exec_list.c runtime/libc/exit.c runtime/libc/file_status.c
  runtime/libc/fnmatch.c runtime/libc/format.c runtime/libc/format_float.c
  runtime/libc/format_numbered.c runtime/libc/getenv.c runtime/libc/getopt.c runtime/libc/glob.c
  runtime/libc/heap.c runtime/libc/identity.c runtime/libc/integer.c runtime/libc/locale.c
  runtime/libc/longjmp.c runtime/libc/malloc.c runtime/libc/memory.c runtime/libc/mman.c
  runtime/libc/path.c runtime/libc/path_extra.c runtime/libc/posix.c runtime/libc/printf.c
  runtime/libc/process.c runtime/libc/protect.c runtime/libc/random.c
  runtime/libc/regex_compile.c runtime/libc/regex_match.c runtime/libc/relative.c
  runtime/libc/reopen.c runtime/libc/resource.c runtime/libc/scan.c runtime/libc/scan_extra.c
  runtime/libc/scan_float.c runtime/libc/scanf.c runtime/libc/search.c runtime/libc/setenv.c
  runtime/libc/signal.c runtime/libc/signal_set.c runtime/libc/signal_text.c
  runtime/libc/signal_wait.c runtime/libc/socket.c runtime/libc/sort.c runtime/libc/stream.c
  runtime/libc/stream_extra.c runtime/libc/stream_memory.c runtime/libc/stream_posix.c
  runtime/libc/stream_state.c runtime/libc/string.c runtime/libc/string_extra.c
  runtime/libc/string_gnu.c runtime/libc/string_posix.c runtime/libc/temporary.c
  runtime/libc/terminal.c runtime/libc/time_parse.c runtime/libc/time_text.c
  runtime/libc/transfer.c runtime/libc/transfer_extra.c runtime/libc/wide_character.c
  runtime/libc/wide_posix.c runtime/libc/wide_stream.c runtime/libc/wide_string.c
  runtime/libc/zone.c runtime/libc/zone_rule.c runtime/libc/zone_variables.c
  runtime/linux/abort_signal.c runtime/linux/program_name.c runtime/linux/start.c
  runtime/linux/status.c runtime/linux/system.c runtime/math/angle.c runtime/math/exp.c
  runtime/math/fma.c runtime/math/log.c runtime/math/parts.c runtime/math/pow.c
  runtime/math/remainder.c runtime/math/root.c runtime/math/rounding.c runtime/math/scale.c
  runtime/math/special.c runtime/math/support.c runtime/math/trigonometry.c runtime/math/value.c
  runtime/tcc/constructors.c runtime/wide/arithmetic.c runtime/wide/bits.c runtime/wide/convert.c
  runtime/wide/f32.c runtime/wide/f64.c runtime/wide/f80.c runtime/wide/i64.c
  runtime/wide/overflow.c runtime/wide/real.c runtime/wide/word.c'
run ./tcc2 -static -nostdlib -nostdinc -I runtime/include $library_sources "$root"/stages/tools/patch.c -o patch
patches='
  01-find-own-files.patch 02-one-start-file.patch 03-link-statically.patch 04-empty-got.patch
  05-archives.patch 06-fail-on-duplicates.patch 07-hexadecimal-floats.patch
  08-negate-by-sign.patch 09-constructors.patch 10-weak-definitions.patch
  11-run-through-start.patch 12-static-got.patch 13-narrow-assignments.patch
  14-round-floats.patch 15-zero-initializers.patch 16-old-style-floats.patch
  17-operand-types.patch 18-release-high-word.patch 19-pack-push.patch 20-main-returns-zero.patch
  21-write-errors.patch 22-assembler-labels.patch 23-array-parameters.patch
  24-tentative-definitions.patch 25-c99-inline.patch 26-gcc-options.patch
  27-no-executable-data.patch 28-scopes.patch 29-nested-declarators.patch 30-initializers.patch
  31-conditional-types.patch 32-bit-field-values.patch 33-case-values.patch
  34-reachable-code.patch 35-universal-characters.patch 36-conditions.patch
  37-refuse-extensions.patch 38-x86-64-floats.patch'
copy "$root"/patches series $patches
run ./patch -p1 -d tcc -i ../series/01-find-own-files.patch
run ./patch -p1 -d tcc -i ../series/02-one-start-file.patch
run ./patch -p1 -d tcc -i ../series/03-link-statically.patch
run ./patch -p1 -d tcc -i ../series/04-empty-got.patch
run ./patch -p1 -d tcc -i ../series/05-archives.patch
run ./patch -p1 -d tcc -i ../series/06-fail-on-duplicates.patch
run ./patch -p1 -d tcc -i ../series/07-hexadecimal-floats.patch
run ./patch -p1 -d tcc -i ../series/08-negate-by-sign.patch
run ./patch -p1 -d tcc -i ../series/09-constructors.patch
run ./patch -p1 -d tcc -i ../series/10-weak-definitions.patch
run ./patch -p1 -d tcc -i ../series/11-run-through-start.patch
run ./patch -p1 -d tcc -i ../series/12-static-got.patch
run ./patch -p1 -d tcc -i ../series/13-narrow-assignments.patch
run ./patch -p1 -d tcc -i ../series/14-round-floats.patch
run ./patch -p1 -d tcc -i ../series/15-zero-initializers.patch
run ./patch -p1 -d tcc -i ../series/16-old-style-floats.patch
run ./patch -p1 -d tcc -i ../series/17-operand-types.patch
run ./patch -p1 -d tcc -i ../series/18-release-high-word.patch
run ./patch -p1 -d tcc -i ../series/19-pack-push.patch
run ./patch -p1 -d tcc -i ../series/20-main-returns-zero.patch
run ./patch -p1 -d tcc -i ../series/21-write-errors.patch
run ./patch -p1 -d tcc -i ../series/22-assembler-labels.patch
run ./patch -p1 -d tcc -i ../series/23-array-parameters.patch
run ./patch -p1 -d tcc -i ../series/24-tentative-definitions.patch
run ./patch -p1 -d tcc -i ../series/25-c99-inline.patch
run ./patch -p1 -d tcc -i ../series/26-gcc-options.patch
run ./patch -p1 -d tcc -i ../series/27-no-executable-data.patch
run ./patch -p1 -d tcc -i ../series/28-scopes.patch
run ./patch -p1 -d tcc -i ../series/29-nested-declarators.patch
run ./patch -p1 -d tcc -i ../series/30-initializers.patch
run ./patch -p1 -d tcc -i ../series/31-conditional-types.patch
run ./patch -p1 -d tcc -i ../series/32-bit-field-values.patch
run ./patch -p1 -d tcc -i ../series/33-case-values.patch
run ./patch -p1 -d tcc -i ../series/34-reachable-code.patch
run ./patch -p1 -d tcc -i ../series/35-universal-characters.patch
run ./patch -p1 -d tcc -i ../series/36-conditions.patch
run ./patch -p1 -d tcc -i ../series/37-refuse-extensions.patch
run ./patch -p1 -d tcc -i ../series/38-x86-64-floats.patch

# The compiler to install builds itself, so that the patches hold for it too.
echo tcc
run ./mkdir -p toolchain/bin
run ./tcc2 -static -nostdlib -nostdinc -I runtime/include $library_sources $tcc_macros tcc/tcc.c -o patched-tcc
run ./patched-tcc -static -nostdlib -nostdinc -I runtime/include $library_sources $tcc_macros tcc/tcc.c -o toolchain/bin/tcc

# Its headers and libraries.
echo libraries
headers='
  alloca.h ar.h assert.h byteswap.h ctype.h dirent.h endian.h err.h errno.h fcntl.h features.h
  float.h fnmatch.h getopt.h glob.h grp.h inttypes.h iso646.h langinfo.h libgen.h limits.h
  locale.h malloc.h math.h memory.h netinet/in.h paths.h poll.h pwd.h regex.h sched.h setjmp.h
  signal.h sprout/bits.h sprout/core/ctype.h sprout/core/errno.h sprout/core/fcntl.h
  sprout/core/inttypes.h sprout/core/limits.h sprout/core/math.h sprout/core/stdio.h
  sprout/core/stdlib.h sprout/core/string.h sprout/core/sys/mman.h sprout/core/sys/stat.h
  sprout/core/sys/syscall.h sprout/core/sys/time.h sprout/core/sys/types.h sprout/core/time.h
  sprout/core/unistd.h sprout/core/wide.h sprout/runtime.h sprout/system.h sprout/types.h
  sprout/wait_status.h sprout/wide.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h stdio.h
  stdio_ext.h stdlib.h stdnoreturn.h string.h strings.h sys/errno.h sys/fcntl.h sys/file.h
  sys/ioctl.h sys/mman.h sys/param.h sys/poll.h sys/resource.h sys/select.h sys/signal.h
  sys/socket.h sys/stat.h sys/syscall.h sys/sysmacros.h sys/time.h sys/times.h sys/types.h
  sys/ucontext.h sys/uio.h sys/un.h sys/utsname.h sys/wait.h sysexits.h termios.h tgmath.h time.h
  ucontext.h unistd.h utime.h wchar.h wctype.h'
copy "$root"/compiler/runtime/include toolchain/lib/tcc/include $headers
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/tcc/start.S -o toolchain/lib/tcc/crt1.o
echo '!<arch>' >toolchain/lib/tcc/libm.a || exit 1
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/abort.c -o runtime/libc/abort.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/accounts.c -o runtime/libc/accounts.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/aligned.c -o runtime/libc/aligned.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/assert.c -o runtime/libc/assert.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/atexit.c -o runtime/libc/atexit.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/bracket.c -o runtime/libc/bracket.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/buffer.c -o runtime/libc/buffer.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/calendar.c -o runtime/libc/calendar.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/clock.c -o runtime/libc/clock.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/clock_extra.c -o runtime/libc/clock_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/command.c -o runtime/libc/command.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/complaint.c -o runtime/libc/complaint.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/configuration.c -o runtime/libc/configuration.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/control.c -o runtime/libc/control.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/ctype.c -o runtime/libc/ctype.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/ctype_extra.c -o runtime/libc/ctype_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/date.c -o runtime/libc/date.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/decimal.c -o runtime/libc/decimal.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/descriptor.c -o runtime/libc/descriptor.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/descriptor_extra.c -o runtime/libc/descriptor_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/directory.c -o runtime/libc/directory.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/directory_scan.c -o runtime/libc/directory_scan.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/errno.c -o runtime/libc/errno.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/error.c -o runtime/libc/error.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/error_extra.c -o runtime/libc/error_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/error_rare.c -o runtime/libc/error_rare.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/exec.c -o runtime/libc/exec.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/exec_list.c -o runtime/libc/exec_list.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/exit.c -o runtime/libc/exit.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/file_status.c -o runtime/libc/file_status.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/fnmatch.c -o runtime/libc/fnmatch.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/format.c -o runtime/libc/format.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/format_float.c -o runtime/libc/format_float.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/format_numbered.c -o runtime/libc/format_numbered.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/getenv.c -o runtime/libc/getenv.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/getopt.c -o runtime/libc/getopt.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/glob.c -o runtime/libc/glob.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/heap.c -o runtime/libc/heap.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/identity.c -o runtime/libc/identity.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/integer.c -o runtime/libc/integer.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/locale.c -o runtime/libc/locale.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/longjmp.c -o runtime/libc/longjmp.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/malloc.c -o runtime/libc/malloc.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/memory.c -o runtime/libc/memory.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/mman.c -o runtime/libc/mman.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/path.c -o runtime/libc/path.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/path_extra.c -o runtime/libc/path_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/posix.c -o runtime/libc/posix.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/printf.c -o runtime/libc/printf.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/process.c -o runtime/libc/process.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/protect.c -o runtime/libc/protect.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/random.c -o runtime/libc/random.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/regex_compile.c -o runtime/libc/regex_compile.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/regex_match.c -o runtime/libc/regex_match.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/relative.c -o runtime/libc/relative.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/reopen.c -o runtime/libc/reopen.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/resource.c -o runtime/libc/resource.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/scan.c -o runtime/libc/scan.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/scan_extra.c -o runtime/libc/scan_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/scan_float.c -o runtime/libc/scan_float.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/scanf.c -o runtime/libc/scanf.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/search.c -o runtime/libc/search.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/setenv.c -o runtime/libc/setenv.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/signal.c -o runtime/libc/signal.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/signal_set.c -o runtime/libc/signal_set.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/signal_text.c -o runtime/libc/signal_text.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/signal_wait.c -o runtime/libc/signal_wait.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/socket.c -o runtime/libc/socket.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/sort.c -o runtime/libc/sort.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/stream.c -o runtime/libc/stream.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/stream_extra.c -o runtime/libc/stream_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/stream_memory.c -o runtime/libc/stream_memory.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/stream_posix.c -o runtime/libc/stream_posix.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/stream_state.c -o runtime/libc/stream_state.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/string.c -o runtime/libc/string.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/string_extra.c -o runtime/libc/string_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/string_gnu.c -o runtime/libc/string_gnu.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/string_posix.c -o runtime/libc/string_posix.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/temporary.c -o runtime/libc/temporary.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/terminal.c -o runtime/libc/terminal.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/time_parse.c -o runtime/libc/time_parse.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/time_text.c -o runtime/libc/time_text.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/transfer.c -o runtime/libc/transfer.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/transfer_extra.c -o runtime/libc/transfer_extra.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/wide_character.c -o runtime/libc/wide_character.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/wide_posix.c -o runtime/libc/wide_posix.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/wide_stream.c -o runtime/libc/wide_stream.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/wide_string.c -o runtime/libc/wide_string.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/zone.c -o runtime/libc/zone.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/zone_rule.c -o runtime/libc/zone_rule.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/libc/zone_variables.c -o runtime/libc/zone_variables.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/linux/abort_signal.c -o runtime/linux/abort_signal.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/linux/program_name.c -o runtime/linux/program_name.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/linux/start.c -o runtime/linux/start.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/linux/status.c -o runtime/linux/status.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/linux/system.c -o runtime/linux/system.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/angle.c -o runtime/math/angle.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/exp.c -o runtime/math/exp.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/fma.c -o runtime/math/fma.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/log.c -o runtime/math/log.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/parts.c -o runtime/math/parts.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/pow.c -o runtime/math/pow.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/remainder.c -o runtime/math/remainder.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/root.c -o runtime/math/root.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/rounding.c -o runtime/math/rounding.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/scale.c -o runtime/math/scale.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/special.c -o runtime/math/special.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/support.c -o runtime/math/support.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/trigonometry.c -o runtime/math/trigonometry.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/math/value.c -o runtime/math/value.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/tcc/constructors.c -o runtime/tcc/constructors.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/arithmetic.c -o runtime/wide/arithmetic.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/bits.c -o runtime/wide/bits.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/convert.c -o runtime/wide/convert.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/f32.c -o runtime/wide/f32.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/f64.c -o runtime/wide/f64.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/f80.c -o runtime/wide/f80.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/i64.c -o runtime/wide/i64.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/overflow.c -o runtime/wide/overflow.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/real.c -o runtime/wide/real.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/wide/word.c -o runtime/wide/word.o
echo '!<arch>' >toolchain/lib/tcc/libc.a || exit 1
libc_objects='
  runtime/libc/abort.o runtime/libc/accounts.o runtime/libc/aligned.o runtime/libc/assert.o
  runtime/libc/atexit.o runtime/libc/bracket.o runtime/libc/buffer.o runtime/libc/calendar.o
  runtime/libc/clock.o runtime/libc/clock_extra.o runtime/libc/command.o runtime/libc/complaint.o
  runtime/libc/configuration.o runtime/libc/control.o runtime/libc/ctype.o
  runtime/libc/ctype_extra.o runtime/libc/date.o runtime/libc/decimal.o runtime/libc/descriptor.o
  runtime/libc/descriptor_extra.o runtime/libc/directory.o runtime/libc/directory_scan.o
  runtime/libc/errno.o runtime/libc/error.o runtime/libc/error_extra.o runtime/libc/error_rare.o
  runtime/libc/exec.o runtime/libc/exec_list.o runtime/libc/exit.o runtime/libc/file_status.o
  runtime/libc/fnmatch.o runtime/libc/format.o runtime/libc/format_float.o
  runtime/libc/format_numbered.o runtime/libc/getenv.o runtime/libc/getopt.o runtime/libc/glob.o
  runtime/libc/heap.o runtime/libc/identity.o runtime/libc/integer.o runtime/libc/locale.o
  runtime/libc/longjmp.o runtime/libc/malloc.o runtime/libc/memory.o runtime/libc/mman.o
  runtime/libc/path.o runtime/libc/path_extra.o runtime/libc/posix.o runtime/libc/printf.o
  runtime/libc/process.o runtime/libc/protect.o runtime/libc/random.o
  runtime/libc/regex_compile.o runtime/libc/regex_match.o runtime/libc/relative.o
  runtime/libc/reopen.o runtime/libc/resource.o runtime/libc/scan.o runtime/libc/scan_extra.o
  runtime/libc/scan_float.o runtime/libc/scanf.o runtime/libc/search.o runtime/libc/setenv.o
  runtime/libc/signal.o runtime/libc/signal_set.o runtime/libc/signal_text.o
  runtime/libc/signal_wait.o runtime/libc/socket.o runtime/libc/sort.o runtime/libc/stream.o
  runtime/libc/stream_extra.o runtime/libc/stream_memory.o runtime/libc/stream_posix.o
  runtime/libc/stream_state.o runtime/libc/string.o runtime/libc/string_extra.o
  runtime/libc/string_gnu.o runtime/libc/string_posix.o runtime/libc/temporary.o
  runtime/libc/terminal.o runtime/libc/time_parse.o runtime/libc/time_text.o
  runtime/libc/transfer.o runtime/libc/transfer_extra.o runtime/libc/wide_character.o
  runtime/libc/wide_posix.o runtime/libc/wide_stream.o runtime/libc/wide_string.o
  runtime/libc/zone.o runtime/libc/zone_rule.o runtime/libc/zone_variables.o
  runtime/linux/abort_signal.o runtime/linux/program_name.o runtime/linux/start.o
  runtime/linux/status.o runtime/linux/system.o runtime/math/angle.o runtime/math/exp.o
  runtime/math/fma.o runtime/math/log.o runtime/math/parts.o runtime/math/pow.o
  runtime/math/remainder.o runtime/math/root.o runtime/math/rounding.o runtime/math/scale.o
  runtime/math/special.o runtime/math/support.o runtime/math/trigonometry.o runtime/math/value.o
  runtime/tcc/constructors.o runtime/wide/arithmetic.o runtime/wide/bits.o runtime/wide/convert.o
  runtime/wide/f32.o runtime/wide/f64.o runtime/wide/f80.o runtime/wide/i64.o
  runtime/wide/overflow.o runtime/wide/real.o runtime/wide/word.o'
run ./toolchain/bin/tcc -ar rcs toolchain/lib/tcc/libc.a $libc_objects
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include runtime/tcc/helpers.c -o runtime/tcc/helpers.o
run ./toolchain/bin/tcc -c -fweak-definitions -nostdinc -I runtime/include tcc/lib/alloca86.S -o tcc/lib/alloca86.o
echo '!<arch>' >toolchain/lib/tcc/libtcc1.a || exit 1
libtcc1_objects='
  runtime/tcc/helpers.o tcc/lib/alloca86.o'
run ./toolchain/bin/tcc -ar rcs toolchain/lib/tcc/libtcc1.a $libtcc1_objects

# TCC's licence and the runtime's.
echo licenses
tcc_license='
  COPYING'
copy "$tcc_source" toolchain/share/licenses/tcc $tcc_license
sprout_license='
  LICENSE-MIT'
copy "$root"/. toolchain/share/licenses/sprout $sprout_license

locked_sums toolchain >expected.sha256 || exit 1
check toolchain "$out/expected.sha256" "the toolchain differs from stages/lock.sha256"
tcc_installs=$(names <expected.sha256)

# ---- The packages ----

compiler=tcc
if [ "$goal" != tcc ]; then
  run ./mkdir -p chain
  interpret "$root/stages/chain/start.sh" "$root" "$out/toolchain" "$sources" "$out/chain" \
    "$goal" "$jobs"
  echo "Built $out/chain/$goal/bin/gcc"
  [ "$prefix" ] || exit 0
  compiler=gcc
  locked_sums "chain/$goal" "stages/lock-$goal.sha256" >>expected.sha256 || exit 1
fi

# ---- Installing ----

# Replace only what an earlier installation lists, and has not been changed since.
manifest=$prefix/.sprout-files
ours=
for list in "$manifest" expected.sha256; do
  [ ! -f "$list" ] || while read -r line; do ours="$ours/$line/"; done <"$list"
done
for name in $(names <expected.sha256); do
  [ -e "$prefix/$name" ] || [ -h "$prefix/$name" ] || continue
  actual=$(cd "$prefix" && run "$out/sha256sum" "$name") || actual=unreadable
  case $ours in
    *"/$actual/"*) ;;
    *) fail "$prefix/$name is not Sprout's, or has been changed: move it away, or choose another folder" ;;
  esac
done

# Files appear whole or not at all, and the manifest lists them before they do.
run toolchain/bin/tcc "$root/stages/tools/install.c" -o install
run ./mkdir -p manifest
if [ -f "$manifest" ]; then run ./cp "$manifest" manifest/.sprout-files
else echo '# Sprout manifest, version 1: the files that it made here and may replace.' >manifest/.sprout-files || exit 1
fi
while read -r line; do echo "$line" || exit 1; done <expected.sha256 >>manifest/.sprout-files || exit 1
run ./install manifest "$prefix" .sprout-files
run ./install toolchain "$prefix" $tcc_installs
[ "$goal" = tcc ] ||
  run ./install "chain/$goal" "$prefix" $(locked_sums "chain/$goal" "stages/lock-$goal.sha256" | names)
check "$prefix" "$out/expected.sha256" "the installation in $prefix is incomplete"
echo "Installed $prefix/bin/$compiler"
