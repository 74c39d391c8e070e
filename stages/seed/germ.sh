#!/bin/sh
# Translated from C by sprout. Outside commands that it may run: chmod, dd, od.

_same_text() { _left=$1 _right=$2
  while case $(((t1 = $M$((_left&-4))<<56-_left%4*8>>56) == $M$((_right&-4))<<56-_right%4*8>>56)) in 0) break;; esac; do
    case $t1 in 0) R=1; return;; esac
    _left=$((_left + 1)) \
    _right=$((_right + 1))
  done
  R=0
}

_print() { _text=$1
  while case $(($M$((_text&-4))<<56-_text%4*8>>56)) in 0) break;; esac; do
    _write 2 $_text 1
    _text=$((_text + 1))
  done
}

_print_number() { # $1 is _value
  _digits=1000 # "0123456789"
  case $(($1 >= 10)) in 1)
    case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
    set -- $1 $_digits; _print_number $(($1 / 10)); _digits=$2 \
    DEPTH=$((DEPTH + 4))
  esac
  _write 2 $((_digits + $1 % 10)) 1
}

_fail_about() { # $1 is _message, $2 is _subject
  _print $_source_path
  case $_line in 0) ;; *)
    _print 1012 # ":"
    _print_number $_line
  esac
  _print 1016 # ": error: "
  _print $1
  _print $2
  _print 1028 # "\n"
  _exit 1
}

_fail() { # $1 is _message
  _fail_about $1 1032 # ""
}

_file_name() { _path=$1
  _name=$_path
  while case $((t1 = $M$((_path&-4))<<56-_path%4*8>>56)) in 0) break;; esac; do
    case $t1 in 47) _name=$((_path + 1));; esac
    _path=$((_path + 1))
  done
  R=$_name
}

_protect_source() { # $1 is _path
  _file_name $1; t2=$R
  _file_name $_output_path; _same_text $t2 $R; case $R in 0) ;; *) _fail 1036;; esac # "the output is named like a source"
}

_emit() { # $1 is _bytes2
  case $(($1 > 255)) in 1)
    case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
    _emit $(($1 >> 8))
    DEPTH=$((DEPTH + 4))
  esac
  case $((_code_size > 983040)) in 1) _fail 1072;; esac # "the program is too large"
  m=$(($M$(((a1=_code + _code_size)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ ($1)) & 255)<<a1%4*8+32>>32)) \
  _code_size=$((_code_size + 1))
}

_store_word() { _at=$1 _word=$2
  _i=-1
  while case $(((_i += 1) < 4)) in 0) break;; esac; do
    m=$(($M$(((a1=_at + _i)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ (_word >> _i * 8)) & 255)<<a1%4*8+32>>32))
  done
}

_emit_word() { # $1 is _word
  _store_word $(((_code + _code_size)<<32>>32)) $1
  _code_size=$(((_code_size + 4)<<32>>32))
}

_emit_with_word() { # $1 is _bytes, $2 is _word2
  _emit $1
  _emit_word $2
}

_jump_back() { # $1 is _instruction, $2 is _target2
  _emit $1
  _emit_word $((($2 - _code_size - 4)<<32>>32))
}

_jump_forward() { # $1 is _instruction, $2 is _chain
  _emit_with_word $1 $2
  R=$_code_size
}

_land() { _chain=$1
  while case $_chain in 0) break;; esac; do
    _at=$(((_code + _chain - 4)<<32>>32)) \
    _previous=0 \
    _i=-1
    while case $(((_i += 1) < 4)) in 0) break;; esac; do
      _previous=$(((_previous + (($M$(((a1=_at + _i)&-4))>>a1%4*8&255) << _i * 8))<<32>>32))
    done
    _store_word $_at $(((_code_size - _chain)<<32>>32))
    _chain=$_previous
  done
}

_describe_segment() { _kind=$1 _start=$2 _file_size=$3 _address=$4 _size=$5 _access=$6
  _emit_word $_kind
  _emit_word $_start
  _emit_word $_address
  _emit_word 0
  _emit_word $_file_size
  _emit_word $_size
  _emit_word $_access
  _emit_word 4096
}

_write_executable() { _data_size=$1 _memory_size=$2
  _image_size=$_code_size
  _code_end=$((_image_size - _data_size))
  _data_start=$((_code_end & -4096))
  _code_size=0
  _emit_word 1179403647
  _emit_word 65793
  _emit_word 0
  _emit_word 0
  _emit_word 196610
  _emit_word 1
  _emit_word 134512788
  _emit_word 52
  _emit_word 0
  _emit_word 0
  _emit_word 2097204
  _emit_word 3
  _emit_word 0
  _describe_segment 1 0 $_code_end 134512640 $_code_end 5
  _describe_segment 1 $_data_start $_data_size 150994944 $_memory_size 6
  _describe_segment 1685382481 0 0 0 0 6
  m2560=493
  _open $_output_path 577 2560; _file=$R
  if [ $_file -ge 0 ]; then
    _write $_file $_code $_image_size; _written=$R
    _close $_file; if [ $((R == 0 && _written == _image_size)) -ne 0 ]; then return; fi
    m2560=493
    _open $_output_path 577 2560
  fi
  _fail_about 1100 $_output_path # "cannot write "
}

_define_operator() { _operator=$1 _level=$2 _bytes=$3
  m=$(($M$((_precedence+_operator*4)) = _level))
  m=$(($M$((_encoding+_operator*4)) = _bytes))
}

_define_operators() {
  _define_operator 63 1 0
  _define_operator 380 2 5
  _define_operator 294 3 4
  _define_operator 124 4 2504
  _define_operator 94 5 12744
  _define_operator 38 6 8648
  _define_operator 573 7 4
  _define_operator 545 7 5
  _define_operator 60 8 12
  _define_operator 62 8 15
  _define_operator 572 8 14
  _define_operator 574 8 13
  _define_operator 316 9 54240
  _define_operator 318 9 54264
  _define_operator 43 10 456
  _define_operator 45 10 10696
  _define_operator 42 11 1028033
  _define_operator 47 11 10090489
  _define_operator 37 11 10090489
}

_next_character() {
  case $((_cursor == _chunk_end)) in 1)
    _cursor=$(((_source + 16)<<32>>32)) \
    t2=$_cursor
    _read $(($M$_source)) $_cursor 256; case $((((_chunk_end = (t2 + R)<<32>>32) ^ -2147483648) < (_cursor ^ -2147483648))) in 1) _fail 1116;; esac # "cannot read the file"
    _character=256
    case $((_chunk_end == _cursor)) in 1) return;; esac
  esac
  _character=$(($M$((_cursor&-4))>>_cursor%4*8&255)) \
  _cursor=$((_cursor + 1))
}

_accept_character() { # $1 is _wanted
  case $((_character != $1)) in 1) R=0; return;; esac
  _next_character
  R=1
}

_enter_file() { _path2=$1
  _outer=$(((_source + 272)<<32>>32)) \
  _length=0 \
  m=$(($M$((_source+4)) = _line)) \
  m=$(($M$((_source+8)) = _cursor)) \
  m=$(($M$((_source+12)) = _chunk_end))
  case $_include_depth in 8) _fail 1140;; esac # "includes nest too deeply"
  _include_depth=$(((_include_depth + 1)<<32>>32)) \
  _source=$((_source + 4368)) \
  _i=0
  while case $(((t1 = $M$(((a1=_outer + _i)&-4))<<56-a1%4*8>>56) && $M$((_path2&-4))<<56-_path2%4*8>>56 != 47)) in 0) break;; esac; do
    m=$(($M$(((a1=_source + 272 + _i)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ (t1)) & 255)<<a1%4*8+32>>32))
    case $(($M$(((a1=_outer + _i)&-4))<<56-a1%4*8>>56)) in 47) _length=$((_i + 1));; esac
    _i=$((_i + 1))
  done
  while case $((t2 = $M$((_path2&-4))<<56-_path2%4*8>>56)) in 0) break;; esac; do
    m=$(($M$(((a1=_source + 272 + _length & 2147483647)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ (t2)) & 255)<<a1%4*8+32>>32))
    case $((_length = (_length + 1)<<32>>32)) in 4096) _fail 1168;; esac # "the path is too long"
    _path2=$((_path2 + 1))
  done
  m=$(($M$(((a1=_source + 272 + _length & 2147483647)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ (0)) & 255)<<a1%4*8+32>>32))
  _protect_source $(((_source + 272)<<32>>32))
  m2560=0
  _open $(((_source + 272)<<32>>32)) 0 2560; m=$(($M$_source = R))
  case $(($M$_source)) in -*) _fail_about 1192 $((_source + 272));; esac # "cannot open "
  _source_path=$((_source + 272)) \
  _line=1 \
  _cursor=$_chunk_end
  _next_character
  _accept_character 239; case $R in 0) return;; esac
  _accept_character 187; if [ $R -eq 0 ] || { _accept_character 191; [ $R -eq 0 ]; }; then _fail 1208; fi # "broken byte order mark"
}

_leave_file() {
  _close $(($M$_source))
  _include_depth=$(((_include_depth - 1)<<32>>32)) \
  _source=$((_source - 4368)) \
  _source_path=$((_source + 272)) \
  _line=$(($M$((_source+4)))) \
  _cursor=$(($M$((_source+8)))) \
  _chunk_end=$(($M$((_source+12))))
}

_read_name() {
  _hash=0 \
  _end=$_token_text
  while case $(($M$((_digit_rank+_character*4)))) in 0) break;; esac; do
    case $((_end == _texts + 65535)) in 1) _fail 1232;; esac # "too much text in names"
    _hash=$((_hash * 5 + _character & 511)) \
    m=$(($M$((_end&-4)) ^= (($M$((_end&-4))>>_end%4*8 ^ (_character)) & 255)<<_end%4*8+32>>32))
    _next_character
    _end=$((_end + 1))
  done
  m=$(($M$((_end&-4)) ^= (($M$((_end&-4))>>_end%4*8 ^ (0)) & 255)<<_end%4*8+32>>32)) \
  _token_name=$(($M$((_buckets+_hash*4))))
  while case $_token_name in 0) break;; esac; do
    _same_text $(($M$_token_name)) $_token_text; case $R in 0) ;; *) break;; esac
    _token_name=$(($M$((_token_name+4))))
  done
  case $_token_name in 0)
    case $((_name_count == 4096 || _end == _texts + 65535)) in 1) _fail 1256;; esac # "too many names"
    _token_name=$_names \
    _token_name=$(((_token_name + _name_count * 40)<<32>>32)) \
    _name_count=$(((_name_count + 1)<<32>>32)) \
    m=$(($M$_token_name = _token_text)) \
    m=$(($M$((_token_name+8)) = 257)) \
    m=$(($M$((_token_name+4)) = $M$((_buckets+_hash*4)))) \
    m=$(($M$((_buckets+_hash*4)) = _token_name)) \
    _token_text=$((_end + 1))
  esac
  _token=$(($M$((_token_name+8))))
}

_read_number() {
  _base=10
  _accept_character 48; case $R in 0) ;; *) _base=8;; esac
  _accept_character 120; case $R in 0) ;; *) _base=16;; esac
  _token=258 \
  _token_number=0
  while case $(($M$((_digit_rank+_character*4)))) in 0) break;; esac; do
    _digit=$(($M$((_digit_rank+_character*4)) - 1))
    if [ $_digit -ge $_base ] || { [ $_token_number -gt $((((2147483647 - _digit)<<32>>32) / _base)) ]; }; then _fail 1272; fi # "the number is not a plain int"
    _token_number=$(((_token_number * _base + _digit)<<32>>32))
    _next_character
  done
}

_read_quoted_character() {
  _accept_character 92; _escaped=$R
  case $(((_value2 = _character) < 32 || _value2 > 126)) in 1) _fail 1304;; esac # "a literal holds only printable ASCII"
  _next_character
  case $((_escaped == 0 || _value2 == 92 || _value2 == 39 || _value2 == 34)) in 1) R=$_value2; return;; esac
  case $_value2 in 110) ;; *) _fail 1344;; esac # "this escape is outside the subset"
  R=10
}

_skip_comment() {
  while :; do
    _next_character
    while case $_character in 42) ;; *) break;; esac; do
      _next_character
      _accept_character 47; case $R in 0) ;; *) return;; esac
      case $_character in 92) _fail 1380;; esac # "a line splice could end this comment"
    done
    case $_character in 10) _line=$(((_line + 1)<<32>>32));; esac
    case $_character in 256) _fail 1420;; esac # "unterminated comment"
  done
}

_next_token() {
  while case $((_character <= 32 || _character == 47)) in 0) break;; esac; do
    _token=$_character
    _next_character
    case $_token in 10) _line=$(((_line + 1)<<32>>32));; esac
    case $_token in 47)
      case $_character in 42) ;; *)
        _accept_character 61; case $R in 0) ;; *) _token=$(((_token + 512)<<32>>32));; esac
        return
      esac
      _skip_comment
    esac
  done
  case $_tokens_left in 0) _fail 1444;; esac # "the declaration is too long"
  _tokens_left=$((_tokens_left - 1))
  case $(($M$((_digit_rank+_character*4)))) in 0) ;; *)
    case $((_character > 57)) in 1) _read_name;;
    *) _read_number;; esac
    return
  esac
  _token=$_character
  _next_character
  case 1 in
  $(($M$((_precedence+_token*4&2147483647)) || _token == 61 || _token == 33)))
    case $(($M$((_precedence+_token*4+1024&2147483647)) || _token == 43 || _token == 45)) in 1)
      _accept_character $_token; t1=$((R * 256)) \
      _token=$(((_token + t1)<<32>>32))
    esac
    if [ $((_token == 45 && _character == 62)) -ne 0 ]; then
      _token=260
      _next_character
    elif _accept_character 61; [ $R -ne 0 ]; then _token=$(((_token + 512)<<32>>32))
    fi;;
  $((_token == 39)))
    _token=258
    _read_quoted_character; _token_number=$R
    _accept_character 39; case $R in 0) _fail 1472;; esac;; # "expected one character between quotes"
  $((_token == 34)))
    _token=259 \
    _text_end=$_token_text
    while _accept_character 34; case $R in 0) ;; *) break;; esac; do
      case $((_text_end == _texts + 65535)) in 1) _fail 1512;; esac # "the string is too long"
      _read_quoted_character; m=$(($M$((_text_end&-4)) ^= (($M$((_text_end&-4))>>_text_end%4*8 ^ (R)) & 255)<<_text_end%4*8+32>>32)) \
      _text_end=$((_text_end + 1))
    done
    m=$(($M$((_text_end&-4)) ^= (($M$((_text_end&-4))>>_text_end%4*8 ^ (0)) & 255)<<_text_end%4*8+32>>32));;
  esac
}

_accept() { # $1 is _wanted
  case $((_token != $1)) in 1) R=0; return;; esac
  _next_token
  R=1
}

_expect() { # $1 is _punctuator
  case $((_token != $1)) in 1)
    m=$(($M$((_token_text&-4)) ^= (($M$((_token_text&-4))>>_token_text%4*8 ^ ($1)) & 255)<<_token_text%4*8+32>>32)) \
    m=$(($M$(((a1=_token_text + 1)&-4)) ^= (($M$((a1&-4))>>a1%4*8 ^ (0)) & 255)<<a1%4*8+32>>32))
    _fail_about 1536 $_token_text # "expected "
  esac
  _next_token
}

_expect_name() {
  _name4=$_token_name
  case $_token in 257) ;; *) _fail 1548;; esac # "expected a name"
  _next_token
  R=$_name4
}

_read_from() { _text=$1
  _cursor=$_text
  _next_character
}

_start_lexer() {
  _i=-1
  while case $(((_i += 1) <= 25)) in 0) break;; esac; do
    m=$(($M$((_digit_rank+_i % 10*4+192)) = _i % 10 + 1)) \
    m=$(($M$((_digit_rank+_i*4+388)) = _i + 11)) \
    m=$(($M$((_digit_rank+_i*4+260)) = _i + 11))
  done
  m=$(($M$((_digit_rank+380)) = $M$((_digit_rank+488))))
  _source=$_sources
  _token_text=$_texts
  _tokens_left=1024
  _read_from 1564 # "break continue else for if return while void struct char int"...
  _keyword=383
  while case $(((_keyword += 1) <= 395)) in 0) break;; esac; do
    _next_token
    m=$(($M$((_token_name+8)) = _keyword))
  done
}

_new_type() { # $1 is _kind2, $2 is _size2, $3 is _target
  case $_type_count in 1024) _fail 1632;; esac # "too many types"
  _made=$_types \
  _made=$((_made + _type_count * 20)) \
  _type_count=$((_type_count + 1)) \
  m=$(($M$_made = $1)) \
  m=$(($M$((_made+4)) = $2)) \
  m=$(($M$((_made+8)) = $3)) \
  R=$_made
}

_pointer_to() { # $1 is _target2
  case $(($M$(($1+12)))) in 0) _new_type 396 4 $1; m=$(($M$(($1+12)) = R));; esac
  R=$(($M$(($1+12))))
}

_size_of() { # $1 is _type3
  case $(($M$(($1+4)))) in 0) _fail 1648;; esac # "the type has no size"
  R=$(($M$(($1+4))))
}

_add_object() { # $1 is _used, $2 is _type4
  case $(($1 > 536870912)) in 1) _fail 1672;; esac # "the variables are too large"
  _size_of $2; R=$((($1 + R + 3)<<32>>32 & -4))
}

_declare() { # $1 is _name2, $2 is _place2, $3 is _offset2, $4 is _type2
  case $(($M$(($1+16)))) in 0) ;; *) _fail_about 1700 $(($M$1));; esac # "already declared: "
  m=$(($M$(($1+16)) = $2)) \
  m=$(($M$(($1+20)) = $3)) \
  m=$(($M$(($1+24)) = $4)) \
  m=$(($M$(($1+28)) = _last_declared)) \
  _last_declared=$1
}

_forget_names_after() { _last_kept=$1
  while case $((_last_declared != _last_kept)) in 0) break;; esac; do
    m=$(($M$((_last_declared+16)) = 0)) \
    _last_declared=$(($M$((_last_declared+28))))
  done
}

_parse_array_suffix() { # $1 is _element
  _accept 91; case $R in 0) R=$1; return;; esac
  _parse_constant; _count4=$R
  if [ $_count4 -lt 1 ] || { _size_of $1; [ $_count4 -gt $((536870912 / R)) ]; }; then _fail 1720; fi # "the array size is out of range"
  _expect 93
  _new_type 1 $((_count4 * $M$(($1+4))<<32>>32)) $1
}

_parse_struct() {
  _expect_name; _name7=$R \
  _size3=0
  case $(($M$((_name7+12)))) in 0) _new_type 392 0 0; m=$(($M$((_name7+12)) = R));; esac
  _accept 123; case $R in 0) R=$(($M$((_name7+12)))); return;; esac
  case $(($M$(($M$((_name7+12))+16)))) in 0) ;; *) _fail_about 1752 $(($M$_name7));; esac # "already defined: struct "
  while _accept 125; case $R in 0) ;; *) break;; esac; do
    case $_member_count in 1024) _fail 1780;; esac # "too many members"
    _member2=$_members \
    _member2=$((_member2 + _member_count * 16)) \
    _member_count=$((_member_count + 1)) \
    m=$(($M$((_member2+12)) = $M$(($M$((_name7+12))+16)))) \
    m=$(($M$(($M$((_name7+12))+16)) = _member2))
    case $((DEPTH -= 9)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
    set -- $_name7 $_size3 $_member2; _parse_type; _name7=$1 _size3=$2 _member2=$3 \
    DEPTH=$((DEPTH + 9)) \
    m=$(($M$((_member2+4)) = R))
    _expect_name; m=$(($M$_member2 = R))
    _parse_array_suffix $(($M$((_member2+4)))); m=$(($M$((_member2+4)) = R)) \
    m=$(($M$((_member2+8)) = _size3))
    _add_object $_size3 $(($M$((_member2+4)))); _size3=$R
    _expect 59
  done
  m=$(($M$(($M$((_name7+12))+4)) = _size3)) \
  R=$(($M$((_name7+12))))
}

_parse_enum() {
  _accept 257
  _accept 123; case $R in 0) return;; esac
  _value4=-1
  while _accept 125; case $R in 0) ;; *) break;; esac; do
    _expect_name; _name6=$R
    _accept 61; case $R in 0) _value4=$(((_value4 + 1)<<32>>32));;
    *) _parse_constant; _value4=$R;; esac
    _declare $_name6 2 $_value4 $_int_type
    case $_token in 125) ;; *) _expect 44;; esac
  done
}

_parse_type() {
  _type6=$_int_type
  case $(((_keyword2 = _token) < 391 || _keyword2 > 395)) in 1) _fail 1800;; esac # "expected a type of the subset"
  _next_token
  case $_keyword2 in
  391) _type6=$_void_type;;
  393) _type6=$_char_type;;
  392) _parse_struct; _type6=$R;;
  395) _parse_enum;;
  esac
  while _accept 42; case $R in 0) break;; esac; do _pointer_to $_type6; _type6=$R; done
  R=$_type6
}

_set_operand() { # $1 is _place, $2 is _offset, $3 is _type
  _operand_place=$1 \
  _operand_offset=$2 \
  _operand_type=$3
}

_emit_access() { # $1 is _instruction, $2 is _reg
  _start=$(($1 * 256 + $2 * 8 + _operand_place))
  case 1 in
  $((_operand_place == 192))) _emit $_start;;
  $((_operand_offset < -128 || _operand_offset > 127))) _emit_with_word $_start $_operand_offset;;
  *)
    _emit $((_start - 64))
    _emit $((_operand_offset & 255))
  esac
}

_load() { # $1 is _reg2
  _kind=$(($M$_operand_type))
  case 1 in
  $((_operand_place == 2))) _emit_with_word $(($1 + 184)) $_operand_offset;;
  $((_operand_place == 3)))
    _emit $((((_operand_offset + 3984) * 256 + 192)<<32>>32))
    _emit $(($1 * 8 + 1029824));;
  $((_kind > 393)))
    case $((_operand_place != 192 || $1)) in 1) _emit_access 139 $1;; esac;;
  $((_kind == 393)))
    _emit_access 4030 $1
    _operand_type=$_int_type;;
  $((_kind == 1)))
    _emit_access 141 $1
    _pointer_to $(($M$((_operand_type+8)))); _operand_type=$R;;
  *) _fail 1832;; esac # "void and whole structs are not values"
}

_require_object() {
  case $((_operand_place < 5 || _operand_place == 192)) in 1) _fail 1872;; esac # "expected an object"
}

_store() {
  case $(($M$_operand_type < 393)) in 1) _fail 1892;; esac # "only a scalar can be assigned"
  case $(($M$_operand_type)) in 393) _emit_access 136 0;;
  *) _emit_access 137 0;; esac
}

_dereference() {
  _load 0
  case $(($M$((_operand_type+8)))) in 0) _fail 1924;; esac # "expected a pointer"
  _set_operand 128 0 $(($M$((_operand_type+8))))
}

_test() {
  _load 0
  _emit 34240
  _set_operand 3 5 $_int_type
}

_jump_if_false() {
  case $_operand_place in 3) ;; *) _test;; esac
  _jump_forward $((((_operand_offset ^ 1) + 3968)<<32>>32)) 0
}

_apply() { _operator2=$1 # $2 is _left2, $3 is _right2
  case $((t1 = $M$((_precedence+_operator2*4&2147483647)))) in 7|8)
    _emit 14792
    _set_operand 3 $(($M$((_encoding+_operator2*4&2147483647)))) $_int_type
    return
  esac
  _set_operand 192 0 $2
  case 1 in
  $(($M$(($3+8)) != 0)))
    case $_operator2 in 45) ;; *) _fail 1944;; esac # "the pointer must be the left operand"
    _emit 10696
    _size_of $(($M$(($3+8)))); _emit_with_word 185 $R
    _operator2=47 \
    _operand_type=$_int_type;;
  $(($M$(($2+8)) != 0)))
    _size_of $(($M$(($2+8)))); case $((R > 1)) in 1) _emit_with_word 27081 $(($M$(($M$(($2+8))+4))));; esac;;
  esac
  _emit $(($M$((_encoding+_operator2*4&2147483647))))
  case $_operator2 in 37) _emit 35280;; esac
}

_parse_value() {
  case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  _parse_expression 1
  DEPTH=$((DEPTH + 4))
  _load 0
}

_emit_call() { # $1 is _function
  case $(($M$(($1+20)))) in 0) _jump_forward 232 $(($M$(($1+36)))); m=$(($M$(($1+36)) = R));;
  *) _jump_back 232 $(($M$(($1+20))));; esac
}

_parse_call() { _function2=$1
  _count3=0
  _expect 40
  while case $_token in 41) break;; esac; do
    t1=$_count3 \
    _count3=$(((_count3 + 1)<<32>>32))
    case $t1 in 0) ;; *) _expect 44;; esac
    set -- $_function2 $_count3; _parse_value; _function2=$1 _count3=$2
    _emit 80
  done
  case $((_count3 != $M$((_function2+32)))) in 1) _fail_about 1984 $(($M$_function2));; esac # "wrong number of arguments for "
  _emit_call $_function2
  _set_operand 192 0 $(($M$((_function2+24))))
}

_parse_primary() {
  case $_token in
  257)
    _name5=$_token_name
    _set_operand $(($M$((_name5+16)))) $(($M$((_name5+20)))) $(($M$((_name5+24))))
    case $_operand_place in 0) _fail_about 2016 $(($M$_name5));; esac # "undeclared, or outside the subset: "
    case $_operand_place in 1)
      _next_token
      _parse_call $_name5
    esac;;
  258) _set_operand 2 $_token_number $_int_type;;
  259)
    _jump_forward 233 0; _over=$R \
    t3=$(((_code_size + 134512640)<<32>>32))
    _pointer_to $_char_type; _set_operand 2 $t3 $R
    _at2=$((_token_text - 1))
    while case $(((_at2 += 1) <= _text_end)) in 0) break;; esac; do
      _emit $(($M$((_at2&-4))<<56-_at2%4*8>>56))
    done
    _land $_over;;
  *)
    _accept 40; case $R in 0) _fail 2052;; esac # "expected an expression of the subset"
    _parse_expression 1
    _expect 41
    return
  esac
  _next_token
}

_parse_operation() { # $1 is _operator3, $2 is _lowest_precedence
  _load 0
  _left3=$_operand_type
  _emit 80
  _start=$_code_size
  set -- $1 $2 $_left3 $_start; _parse_expression $2; _left3=$3 _start=$4
  case $((_is_untouched = _code_size == _start)) in 0) ;; *) _code_size=$(((_code_size - 1)<<32>>32));; esac
  _load 1
  case $_is_untouched in 0) _emit 88;; esac
  _apply $1 $_left3 $_operand_type
}

_select_member() {
  _member=$(($M$((_operand_type+16))))
  _next_token
  _expect_name; _name=$R
  while case $_member in 0) break;; esac; do
    case $(($M$_member == _name)) in 1) break;; esac
    _member=$(($M$((_member+12))))
  done
  case $_member in 0) _fail_about 2092 $(($M$_name));; esac # "no such member: "
  _operand_offset=$(((_operand_offset + $M$((_member+8)))<<32>>32)) \
  _operand_type=$(($M$((_member+4))))
}

_parse_increment() {
  _step=1
  _require_object
  case $(($M$_operand_type < 394)) in 1) _fail 2112;; esac # "only an int or a pointer can be stepped"
  case $(($M$((_operand_type+8)))) in 0) ;; *) _size_of $(($M$((_operand_type+8)))); _step=$R;; esac
  case $_token in 301) _step=$((-_step<<32>>32));; esac
  _load 1
  _emit_access 129 0
  _emit_word $_step
  _emit 35272
  _operand_place=192
  _next_token
}

_parse_postfix() {
  case $((DEPTH -= 12)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  _parse_primary
  DEPTH=$((DEPTH + 12))
  while :; do
    case $_token in
    260)
      _dereference
      _select_member;;
    91)
      _next_token
      case $((DEPTH -= 8)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
      _parse_operation 43 1
      DEPTH=$((DEPTH + 8))
      _dereference
      _expect 93;;
    46) _select_member;;
    299|301) _parse_increment;;
    *) return;; esac
  done
}

_parse_unary() {
  _operator3=$_token
  case $_token in 42|38|33|45|126) ;; *)
    case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
    _parse_postfix
    DEPTH=$((DEPTH + 4))
    return
  esac
  _next_token
  case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  set -- $_operator3; _parse_unary; _operator3=$1 \
  DEPTH=$((DEPTH + 4))
  case 1 in
  $((_operator3 == 42))) _dereference;;
  $((_operator3 == 38)))
    _require_object
    _emit_access 141 0
    _pointer_to $_operand_type; _set_operand 192 0 $R;;
  $((_operator3 == 33)))
    _test
    _operand_offset=4;;
  $((_operator3 == 45 && _operand_place == 2))) _operand_offset=$((-_operand_offset<<32>>32));;
  *)
    _load 0
    case $_operator3 in 45) _emit 63448;;
    *) _emit 63440;; esac
    _operand_place=192
  esac
}

_parse_conditional_arms() {
  _jump_if_false; _otherwise=$R
  set -- $_otherwise; _parse_value; _otherwise=$1 \
  _first=$_operand_type
  _jump_forward 233 0; _done=$R
  _land $_otherwise
  _expect 58
  set -- $_first $_done; _parse_value; _first=$1 _done=$2
  _land $_done
  case $(($M$((_first+8)))) in 0) ;; *) _operand_type=$_first;; esac
  _set_operand 192 0 $_operand_type
}

_parse_expression() { _lowest_precedence=$1
  case $((DEPTH -= 8)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  _parse_unary; _lowest_precedence=$1
  while case $(($M$((_precedence+_token*4&2147483647)) >= _lowest_precedence)) in 0) break;; esac; do
    _operator3=$_token \
    _level2=$(($M$((_precedence+_operator3*4&2147483647))))
    _next_token
    case 1 in
    $((_level2 > 3))) set -- $_lowest_precedence; _parse_operation $_operator3 $((_level2 + 1)); _lowest_precedence=$1;;
    $((_level2 == 1))) set -- $_lowest_precedence; _parse_conditional_arms; _lowest_precedence=$1;;
    *)
      _test
      _jump_forward $(($M$((_encoding+_operator3*4&2147483647)) + 3968)) 0; _decided=$R
      set -- $_lowest_precedence $_decided; _parse_expression $((_level2 + 1)); _lowest_precedence=$1 _decided=$2
      _test
      _land $_decided
    esac
  done
  DEPTH=$((DEPTH + 8))
}

_parse_constant() {
  _parse_unary
  _value3=$_operand_offset
  case $((_operand_place != 2 || _operand_type != _int_type)) in 1) _fail 2152;; esac # "expected a constant"
  _accept 43; case $R in 0) ;; *)
    case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
    set -- $_value3; _parse_constant; _value3=$1 \
    DEPTH=$((DEPTH + 4)) \
    _value3=$(((_value3 + R)<<32>>32))
  esac
  R=$_value3
}

_parse_assignment() {
  _operator4=$(((_token - 512)<<32>>32)) \
  _place3=$_operand_place \
  _offset3=$_operand_offset \
  _type5=$_operand_type
  _require_object
  case $_place3 in 128) _emit 80;; esac
  _next_token
  _parse_expression 1
  case $((_operator4 > 0)) in 1) _load 1;;
  *) _load 0;; esac
  case $_place3 in 128)
    _emit 91
    _place3=131
  esac
  case $((_operator4 > 0)) in 1)
    case $(($M$((_precedence+_operator4*4&2147483647)) < 4)) in 1) _fail 2172;; esac # "expected an assignment operator"
    _right3=$_operand_type
    _set_operand $_place3 $_offset3 $_type5
    _load 0
    _apply $_operator4 $_type5 $_right3
  esac
  _set_operand $_place3 $_offset3 $_type5
  _store
}

_parse_effect() {
  _parse_expression 1
  case $((_token == 61 || _token > 512)) in 1) _parse_assignment;; esac
}

_emit_return() {
  _emit 201
  _emit 194
  _emit $((_parameter_count * 4<<32>>32))
  _emit 0
}

_parse_simple_statement() {
  case 1 in
  $((_token >= 391 && _token <= 395)))
    _parse_type; _type7=$R
    _expect_name; _name8=$R
    _parse_array_suffix $_type7; _type7=$R
    _add_object $_frame_size $_type7; _frame_size=$R
    _declare $_name8 133 $((-_frame_size<<32>>32)) $_type7
    _set_operand 133 $((-_frame_size<<32>>32)) $_type7
    case $_token in 61) _parse_assignment;; esac;;
  $((_token != 59))) _parse_effect;;
  esac
  _expect 59
}

_parse_condition() {
  _expect 40
  _parse_expression 1
  _expect 41
  _jump_if_false
}

_parse_if() {
  _parse_condition; _skip=$R
  case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  set -- $_skip; _parse_statement; _skip=$1
  _accept 386; case $R in 0) ;; *)
    _jump_forward 233 0; _done2=$R
    _land $_skip
    set -- $_done2; _parse_statement; _done2=$1 \
    _skip=$_done2
  esac
  DEPTH=$((DEPTH + 4))
  _land $_skip
}

_parse_for_header() {
  _expect 40
  _parse_simple_statement
  _condition=$_code_size
  _parse_expression 1
  _jump_if_false; _breaks=$R
  _expect 59
  _jump_forward 233 0; _body=$R \
  _loop_start=$_code_size
  _parse_effect
  _jump_back 233 $_condition
  _land $_body
  _expect 41
}

_parse_loop() {
  _outer_start=$_loop_start \
  _outer_breaks=$_breaks \
  _outer_names2=$_last_declared \
  _loop_start=$_code_size
  _accept 387; case $R in 0)
    _next_token
    _parse_condition; _breaks=$R;;
  *) _parse_for_header;; esac
  set -- $_outer_start $_outer_breaks $_outer_names2; _parse_statement; _outer_start=$1 _outer_breaks=$2 _outer_names2=$3
  _jump_back 233 $_loop_start
  _land $_breaks
  _loop_start=$_outer_start \
  _breaks=$_outer_breaks
  _forget_names_after $_outer_names2
}

_parse_block() {
  _outer_names2=$_last_declared
  _expect 123
  while case $_token in 125) break;; esac; do
    set -- $_outer_names2; _parse_statement; _outer_names2=$1
  done
  _forget_names_after $_outer_names2
  _next_token
}

_parse_statement() {
  case $((DEPTH -= 8)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
  if [ $_token -eq 123 ]; then _parse_block
  elif [ $((_token < 384 || _token > 390)) -ne 0 ]; then _parse_simple_statement
  elif _accept 388; [ $R -ne 0 ]; then _parse_if
  elif _accept 389; [ $R -ne 0 ]; then
    case $_token in 59) ;; *) _parse_value;; esac
    _emit_return
    _expect 59
  elif [ $((_token == 390 || _token == 387)) -ne 0 ]; then _parse_loop
  else
    case $((_loop_start == 0 || _token == 386)) in 1) _fail_about 2204 $(($M$_token_name));; esac # "misplaced "
    case $_token in 384) _jump_forward 233 $_breaks; _breaks=$R;;
    *) _jump_back 233 $_loop_start;; esac
    _next_token
    _expect 59
  fi
  DEPTH=$((DEPTH + 8))
}

_parse_parameters() {
  _outer_names=$_last_declared
  _parse_type; _type7=$R \
  _parameter_count=0
  while case $((_type7 != _void_type)) in 0) break;; esac; do
    _expect_name; _declare $R 133 0 $_type7
    case $_parameter_count in 63) _fail 2216;; esac # "too many parameters"
    _parameter_count=$(((_parameter_count + 1)<<32>>32))
    _accept 44; case $R in 0) break;; esac
    _parse_type; _type7=$R
  done
  _expect 41
  _offset4=8 \
  _name8=$_last_declared
  while case $((_name8 != _outer_names)) in 0) break;; esac; do
    case $(($M$((_name8+16)))) in 133) ;; *) _fail 2236;; esac # "an enum is defined among the parameters"
    m=$(($M$((_name8+20)) = _offset4)) \
    _offset4=$(((_offset4 + 4)<<32>>32)) \
    _name8=$(($M$((_name8+28))))
  done
}

_parse_function() { _function3=$1 _result2=$2
  _is_new=$(($M$((_function3+16)) != 1))
  case $(($M$_result2)) in 393|392) _fail 2276;; esac # "the result must be void, int or a pointer"
  case $_is_new in 0) ;; *) _declare $_function3 1 0 $_result2;; esac
  m=$(($M$((_function3+24)) = _result2))
  _parse_parameters
  case $((_is_new == 0 && _parameter_count != $M$((_function3+32)))) in 1) _fail_about 2320 $(($M$_function3));; esac # "declared with other parameters: "
  m=$(($M$((_function3+32)) = _parameter_count))
  _accept 59; case $R in 0) ;; *) return;; esac
  case $(($M$((_function3+20)))) in 0) ;; *) _fail_about 2356 $(($M$_function3));; esac # "already defined: "
  m=$(($M$((_function3+20)) = _code_size))
  _land $(($M$((_function3+36))))
  m=$(($M$((_function3+36)) = 0))
  _emit 5605861
  _emit_with_word 33260 0
  _frame_size_word=$(((_code + _code_size - 4)<<32>>32)) \
  _frame_size=0
  _parse_block
  _store_word $_frame_size_word $_frame_size
  _emit 12736
  _emit_return
}

_parse_declaration() {
  _parse_type; _type8=$R
  _accept 59; case $R in 0) ;; *) return;; esac
  _expect_name; _name9=$R
  _accept 40; case $R in 0)
    _parse_array_suffix $_type8; _type8=$R
    _declare $_name9 5 $(((_globals_size + 150994944)<<32>>32)) $_type8
    _add_object $_globals_size $_type8; _globals_size=$R
    _expect 59;;
  *)
    _outer_names3=$_name9
    case $(($M$((_name9+16)))) in 0) ;; *) _outer_names3=$_last_declared;; esac
    _parse_function $_name9 $_type8
    _forget_names_after $_outer_names3
  esac
}

_parse_file() { _path=$1
  _outer_character=$_character
  _enter_file $_path
  _next_token
  while case $_token in 256) break;; esac; do
    _tokens_left=10000
    _accept 35; case $R in 0) _parse_declaration;;
    *)
      _expect_name; _directive=$R
      _same_text $(($M$_directive)) 2376; case $((R == 0 || _token != 259)) in 1) _fail 2384;; esac # "include" "the only directive is #include \"file\""
      case $((DEPTH -= 4)) in -*) host_fail 'recursion too deep: compile with --frames-in-memory';; esac
      set -- $_outer_character; _parse_file $_token_text; _outer_character=$1 \
      DEPTH=$((DEPTH + 4))
      _next_token
    esac
  done
  _leave_file
  _character=$_outer_character
}

_name_for() { _spelling_and_space=$1
  _read_from $_spelling_and_space
  _read_name
  R=$_token_name
}

_define_system_call() { _spelling_and_space=$1 _number=$2 _count2=$3
  _name_for $_spelling_and_space; _name3=$R
  _declare $_name3 1 $_code_size $_int_type
  m=$(($M$((_name3+32)) = _count2))
  _emit 94
  if [ $_count2 -gt 1 ]; then _emit 23129; fi
  _emit 91
  _emit_with_word 184 $_number
  _emit 52608
  _emit 86
  _emit 195
}

_emit_start() { _entry=$1
  _code_size=148
  _emit 88
  _emit 35297
  _emit 80
  _emit 81
  _emit_call $_entry
  _emit 80
  _emit 80
  _define_system_call 2424 1 1 # "exit "
  _define_system_call 2432 3 3 # "read "
  _define_system_call 2440 4 3 # "write "
  _define_system_call 2448 5 3 # "open "
  _define_system_call 2456 6 1 # "close "
}

_main() { _argc=$1 _argv=$2
  _is_usage_right=$((_argc == 4))
  if [ $_is_usage_right -ne 0 ]; then _same_text $(($M$((_argv+8)))) 2464; _is_usage_right=$R; fi # "-o"
  if [ $_is_usage_right -eq 0 ]; then
    _print 2468 # "usage: germ-min FILE -o OUT\n"
    R=2; return
  fi
  _source_path=$(($M$((_argv+4))))
  _output_path=$(($M$((_argv+12))))
  _new_type 391 0 0; _void_type=$R
  _new_type 393 1 0; _char_type=$R
  _new_type 394 4 0; _int_type=$R
  _start_lexer
  _define_operators
  _name_for 2500; _entry2=$R # "main "
  _emit_start $_entry2
  _parse_file $_source_path
  _source_path=$(($M$((_argv+4))))
  _i2=-1
  while case $(((_i2 += 1) < _name_count)) in 0) break;; esac; do
    case $(($M$((_names+_i2*40+36&2147483647)))) in 0) ;; *) _fail_about 2508 $(($M$((_names+_i2*40&2147483647))));; esac # "never defined: "
  done
  if [ $(($M$((_entry2+32)) && $M$((_entry2+32)) != 2)) -ne 0 ]; then _fail 2524; fi # "main takes two parameters or none"
  _write_executable 0 $_globals_size
  R=0
}

# ---- runtime ----
[ -z "${ZSH_VERSION-}" ] || emulate sh 2>/dev/null || :
case ${YASH_VERSION+y} in y) (set +o posixlycorrect) 2>/dev/null && set +o posixlycorrect ;; esac # or yash wants its builtins on PATH
LC_ALL=C
set -f +aeu
M=m B=b IFS=' =' # the word at address N is the variable mN, and a lone byte bN: none is inherited
for m in $(export -p); do case $m in ?*[!0-9]*) ;; [mb]?*) unset $m;; esac; done
integer=; case $((010 << 32)) in 42*) integer='typeset -li';; esac # quicker on ksh93
for m in DEPTH R _access _address _argc _arguments _arguments2 _argv _at _at2 _base _body _breaks \
_bytes _bytes2 _chain _char_type _character _chunk_end _code_end _code_size _condition _count \
_count2 _count3 _count4 _cursor _data_size _data_start _decided _digit _digits _directive _done \
_done2 _element _end _entry _entry2 _escaped _fd _file _file_size _first _flags _frame_size \
_frame_size_word _function _function2 _function3 _globals_size _hash _i _i2 _image_size \
_include_depth _instruction _int_type _is_new _is_untouched _is_usage_right _keyword _keyword2 _kind \
_kind2 _last_declared _last_kept _left _left2 _left3 _length _level _level2 _line _loop_start \
_lowest_precedence _made _member _member2 _member_count _memory_size _message _mode _name _name2 \
_name3 _name4 _name5 _name6 _name7 _name8 _name9 _name_count _number _offset _offset2 _offset3 \
_offset4 _operand_offset _operand_place _operand_type _operator _operator2 _operator3 _operator4 \
_otherwise _outer _outer_breaks _outer_character _outer_names _outer_names2 _outer_names3 \
_outer_start _output_path _over _parameter_count _path _path2 _place _place2 _place3 _previous \
_punctuator _reg _reg2 _result _result2 _right _right2 _right3 _size _size2 _size3 _skip _source \
_source_path _spelling_and_space _start _status _step _subject _target _target2 _text _text_end \
_token _token_name _token_number _token_text _tokens_left _type _type2 _type3 _type4 _type5 _type6 \
_type7 _type8 _type_count _used _value _value2 _value3 _value4 _void_type _wanted _word _word2 \
_written a1 t1 t2 t3
do unset "$m"; eval "$integer $m=0"; done; IFS= m=0
DEPTH=$((010 == 8 ? 3760 : 2000)) # the budget for recursion
if command -v zmodload >/dev/null; then DEPTH=1040; fi
store8() {
  m=$(($M$(($1&-4)) ^= (($M$(($1&-4))>>$1%4*8 ^ $2) & 255)<<$1%4*8+32>>32))
}
tool() { LC_ALL=C PATH=/usr/bin:/bin${PATH:+:$PATH} "$@"; }
has() { tool command -v "$1" >/dev/null; }
# Runs a tool, and returns the number of the error that ends its message.
attempt() {
  { said=$("$@" 2>&1 >&9); } 9>&1 && return
  [ $? != 127 ] || return 38 # not found: ENOSYS
  for known in '1 not permitted' '2 file or directory' '6 or address' \
    '13 denied' '26 file busy' '16 busy' '17 exists' '18 link' \
    '20 Not a directory' '21 Is a directory' '22 argument' \
    '28 left on device' '30 file system' '36 too long' '39 not empty' \
    '40 links' '122 exceeded'; do
    case $said in *" ${known#* }") return ${known%% *} ;; esac
  done
  return 5 # EIO
}
# Why a file cannot be read (if) or written (of).
refusal() { # NAME if|of
  attempt tool dd "$2=$1" count=0 conv=notrunc
  case $? in 0 | 38) ;; *) return ;; esac # 38: there is no dd
  [ -e "$1" ] || return 2 # ENOENT
  [ ! -d "$1" ] || return 21 # EISDIR
  return 13 # EACCES
}
octal() {
  reply=$(($1 >> 9 & 7))$(($1 >> 6 & 7))$(($1 >> 3 & 7))$(($1 & 7))
}
# Not every shell reads a leading 0 as octal.
read_umask() {
  reply=1$(umask)
  reply=$((reply / 100 % 10 * 64 + reply / 10 % 10 * 8 + reply % 10))
}
masked() {
  read_umask
  octal $(($1 & ~reply))
}
# Answers with the mode that the file has yet to be given, which might forbid
# opening it.
create_file() { # NAME FLAGS MODE
  (
    [ $(($3 & 36)) = 36 ] || umask 77 # private, unless the mode has 044
    [ $(($2 & 128)) = 0 ] || set -C # O_EXCL
    true >"$1"
  ) || refusal "$1" of || return
  [ $(($3 & 4095)) = 438 ] || masked $3 # it has 0666 already
}
# Does all that `open` does but keep a descriptor. Answers as create_file does.
check_open() { # NAME FLAGS MODE
  reply=
  if [ $(($2 & 192)) = 192 ]; then # O_CREAT and O_EXCL
    [ ! -e "$1" ] && [ ! -h "$1" ] || return 17 # EEXIST
  fi
  [ $(($2 & 131072)) = 0 ] || [ ! -h "$1" ] || return 40 # O_NOFOLLOW: ELOOP
  if [ ! -e "$1" ]; then
    [ $(($2 & 64)) != 0 ] || refusal "$1" if || return # O_CREAT
    create_file "$@"
    return
  fi
  [ $(($2 & 65536)) = 0 ] || [ -d "$1" ] || return 20 # O_DIRECTORY: ENOTDIR
  set -- "$1" $(($2 & 3)) $(($2 & 512)) # O_ACCMODE, O_TRUNC
  if [ -p "$1" ]; then # merely to open a pipe would disturb it
    [ $2 = 1 ] || [ -r "$1" ] || return 13 # O_WRONLY; EACCES
    [ $2 = 0 ] || [ -w "$1" ] || return 13 # O_RDONLY
    return 0
  fi
  [ $2 = 1 ] || true <"$1" || refusal "$1" if || return
  [ $2 = 0 ] || true >>"$1" || refusal "$1" of || return
  [ $3 = 0 ] || true >|"$1" || refusal "$1" of
}
# Moves standard input, which has just been opened, to a position.
skip_to() { [ $1 = 0 ] || tool dd bs=1 seek=$1 count=0 conv=notrunc >&0; }
# Lists the bytes of standard input, and then -1 if a read failed.
list_bytes() { tool od -An -v -tu1 "$@" || echo -1; }
# The same for one read: od alone would wait for the end of a pipe.
list_piece() { # SIZE
  { { tool dd bs=$1 count=1 || echo -1 >&9; } | list_bytes; } 9>&1
}
put() { printf %b "$1"; }
PATH=/dev/null printf '' 2>/dev/null || put() { print -n -- "$1"; }
{ PATH=/dev/null printf '' || PATH=/dev/null print -n ''; } 2>/dev/null || { echo 'this script needs printf or print built in' >&2; exit 134; }
out='' out_fd=1 failed=0 # a bit for each descriptor that has lost output
flush() {
  case $((named >> out_fd & 1))$out in 1?*) send_to_file ;; esac
  case $out in ?*) put "$out" >&$out_fd || failed=$((failed | 1 << out_fd)) ;; esac
  out='' out_fd=$((out_fd == 2 ? 1 : out_fd))
}
host_print() { # FD TEXT...
  case $1 in "$out_fd") ;; *) flush; out_fd=$1 ;; esac
  shift
  out="$out$*"
  case $((out_fd == 2 || ${#out} > 999))"$*" in 1* | *'\n'* | *'\0012'*) flush ;; esac
}
# Escapes into $text the bytes from $at up to address $1 or a byte equal to $2.
escape() {
  text=
  while :; do
    byte=$((at < $1 ? $M$((at & -4)) >> at % 4 * 8 & 255 : $2))
    case $byte in "$2") return ;; esac
    text=$text\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)) at=$((at + 1))
  done
}
host_write() { # FD ADDRESS COUNT
  at=$2
  while [ $at -lt $(($2 + $3)) ]; do
    escape $(($2 + $3 < at + 200 ? $2 + $3 : at + 200)) -1
    host_print $1 "$text"
  done
}
# A shell does not tell why a write failed.
host_flush() { # FD, or -1 for all
  flush
  R=$((failed & ($1 < 0 ? -1 : 1 << ($1 & 15))))
  case $R in 0) return ;; esac
  failed=$((failed ^ R)) R=-28
  [ ! -p /dev/fd/$1 ] || R=-32
  R=$((failure ? failure : R)) failure=0
}
sys_write() {
  is_open $1 $writers || return
  host_write "$@"
  host_flush $1
  R=$((R ? R : $3))
}
sys_exit() {
  flush
  exit $(($1 & 255))
}
host_fail() {
  host_print 2 "$1" '\n'
  exit 134
}
# The bytes from 1 to 255, in order. yash keeps only the ASCII ones.
bytes='' byte=0
while [ $((byte += 1)) -lt 256 ]; do bytes=$bytes\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)); done
bytes=$(put "$bytes")
# Moves the first character of $piece to $byte, as a code. A piece ends in an extra "<>", without
# which ksh93 finds no suffix in a run of equal characters.
next_byte() {
  rest=${piece#?}
  byte=${bytes%%"${piece%%"$rest"}"*}
  piece=$rest byte=$((${#byte} + 1))
}
host_store_text() { # ADDRESS TEXT [STORE]
  at=$1 piece="$2<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    case $byte$piece in
      92n*) byte=10 piece=${piece#?} ;;
      92t*) byte=9 piece=${piece#?} ;;
      92\\*) piece=${piece#?} ;;
      920*) byte=$((1${piece%%"${piece#????}"} - 10000)) piece=${piece#????} byte=$((byte - byte / 10 * 2 - byte / 100 * 16)) ;;
    esac
    ${3:-store8} $at $byte
    at=$((at + 1))
  done
}
IN=in
# Runs od, and appends the bytes that it lists to the input of $fd.
take_od() {
  unset IFS
  for byte in $("$@" 2>/dev/null); do count=$((count + 1)) m=$(($IN${fd}_$count = byte)); done
  IFS=
}
od_piece() { printf %s "$piece" | tool od -An -v -tu1; }
# Moves the start of $text to the input of $fd. A long string is slow to take apart.
take_text() {
  piece=
  [ ${#text} -le 256 ] || piece=$(PATH=/dev/null printf %.256s "$text" 2>/dev/null)
  piece=${piece:-$text} text=${text#"${piece:-$text}"}
  [ ${#bytes} = 255 ] || take_od od_piece
  [ $count = 0 ] || return
  piece="$piece<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    count=$((count + 1)) m=$(($IN${fd}_$count = byte))
  done
}
# Copies $2 bytes of the input of $fd, after the first $1, to memory at $at.
unpack() {
  from=$1
  while :; do
    case $((at % 4 == 0 && $1 + $2 - from > 3 ? 4 : from < $1 + $2)) in
      4) m=$(($M$at = ($IN${fd}_$((from + 1)) | $IN${fd}_$((from + 2)) << 8 | $IN${fd}_$((from + 3)) << 16 | $IN${fd}_$((from + 4)) << 24) << 32 >> 32)) at=$((at + 4)) from=$((from + 4)) ;;
      1) store8 $at $(($IN${fd}_$((from += 1)))); at=$((at + 1)) ;;
      0) return ;;
    esac
  done
}
# Writes a C string, and leaves $at just past it.
store_text() { # ADDRESS STRING
  at=$1 text=$2 fd=10
  while count=0; [ "$text" ]; do take_text; unpack 0 $count; done
  store8 $at 0
  at=$((at + 1))
}
# Reads a C string into $text. yash cuts it at a byte that is not valid in its locale; then this fails.
text_at() { # ADDRESS
  at=$1 piece=
  while escape $((at + 200)) 0; [ "$text" ]; do piece=$piece$text; done
  piece=$(put "$piece<>") text=${piece%'<>'}
  [ "$text" != "$piece" ]
}
# Writes an array of pointers, a null pointer and the strings.
store_strings() { # ADDRESS STRING...
  slot=$1 at=$(($1 + 4 * $#))
  shift
  for text; do
    m=$(($M$slot = at)) slot=$((slot + 4))
    store_text $at "$text"
  done
}
argument_count=$(($# + 1))
host_arguments() { R=$argument_count; }
store_strings 2013265920 "$0" "$@"
# For shells whose `read` can deliver a NUL.
read_bytes() {
  while read_byte; do
    byte=${bytes%%"${byte:-NUL}"*}
    count=$((count + 1)) byte=$(($IN${fd}_$count = ${#byte} + 1 & 255))
    case $((byte == 10 || count == 256)) in 1) return ;; esac # 10 is a newline
  done
}
# For terminals, and where nothing better is at hand.
read_line() {
  eval "text=\$line$fd"
  [ "$text" ] || { read -r text && text=$text$newline; }
  take_text
  eval "line$fd=\$text"
}
newline=$(put '\n.') newline=${newline%.}
od_input() {
  if [ -f "$name" ] || ! has dd; then list_bytes -N 2048; else list_piece 2048; fi
}
read_od() {
  m=0 # then the last number
  eval "name=\$name$fd"
  take_od od_input
  [ $m != -1 ] || count=$((count - 1)) R=-5 # EIO
}
reader=read_line
unset TMOUT # or `read` gives up on a slow pipe
for flags in '-N 1' "-d '' -n 1" '-k 1 -u 0'; do
  eval "read_byte() { read -r $flags byte; }"
  { put '\0000x' | { read_byte && read_byte && [ "$byte" = x ]; }; } 2>/dev/null || continue
  reader=read_bytes
  break
done
[ $reader = read_line ] && has od && reader=read_od
AT=at END=end name0=/dev/stdin line0='' at0=0 end0=0
# Replaces the bytes in hand. R is their number, or an error.
read_more() {
  fd=$1 count=0 R=0
  if [ -t $1 ]; then read_line; else $reader; fi <&$1 2>/dev/null
  case $count in 0)
    # `read` fails alike at the end and on an error.
    [ $reader = read_od ] || [ -t $1 ] || ! has od || read_od <&$1
    eval "[ ! -d \"\$name$1\" ]" || R=-21 # EISDIR
  esac
  R=$((($END$1 = count) ? count : R))
}
fill() {
  flush
  case $((regular >> $1 & 1)) in 1) fill_from_file $1; return ;; esac
  read_more $1
  m=$(($AT$1 = 0))
}
sys_read() {
  is_open $1 $readers || return
  R=$(($END$1 - $AT$1))
  [ $R -gt 0 ] || [ $3 = 0 ] || fill $1
  fd=$1 at=$2 R=$(($3 ? (R < $3 || $3 < 0 ? R : $3) : 0))
  [ $R -le 0 ] || { unpack $(($AT$1)) $R; m=$(($AT$1 += R)); }
}
readers=1 writers=6
is_open() { # FD SET
  R=$(($1 >= 0 && $1 <= 9 && $2 >> ($1 & 15) & 1 ? 0 : -9)) # EBADF
  [ $R = 0 ]
}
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
  named=$((named & m)) regular=$((regular & m)) shared=$((shared & m))
  [ $1 -lt 3 ] || eval "exec $1>&-"
}
PLACE=place FLAGS=flags HOW=how
# Gives back what has been read ahead, as the files may change.
forget_input() { # SET
  for each in 0 1 2 3 4 5 6 7 8 9; do
    [ $(($1 >> each & 1)) = 1 ] || continue
    eval "[ \"\$at$each\$line$each\" = \$end$each ] || how$each=-1"
    eval "place$each=\$((place$each + at$each)) line$each='' at$each=0 end$each=0"
  done
}
# Makes the shell's descriptor fit to read or write at the program's position, or sets $failure.
failure=0
connect() { # FD WRITES
  set -- $1 $(($FLAGS$1 & 1024 ? $2 * 2 : writers >> $1 & 1)) # O_APPEND; the new value of $how
  case $(($HOW$1)) in $2) return ;; esac
  case $2 in
    0) how='<' m=0 ;; # O_RDONLY
    1) how='<>' m=2 ;; # O_RDWR
    2) how='>>' m=1 ;; # O_WRONLY
  esac
  eval "name=\$name$1"
  check_open "$name" $m 2>/dev/null || { failure=-$?; return 1; }
  eval "exec $1$how\"\$name\""
  if [ $2 != 2 ] && ! skip_to $(($PLACE$1)) <&$1 2>/dev/null; then
    [ $((writers >> $1 & 1)) = 0 ] || { failure=-38; return 1; } # ENOSYS
    m=$(($AT$1 += $PLACE$1)) m=$(($PLACE$1 = 0))
  fi
  m=$(($HOW$1 = $2))
}
# Each byte in $out has five characters.
send_to_file() {
  case $((shared >> out_fd & 1)) in 1) forget_input $shared ;; esac
  { [ $((regular >> out_fd & 1)) = 0 ] || connect $out_fd 1; } &&
    { put "$out" 2>/dev/null; } >&$out_fd || failed=$((failed | 1 << out_fd))
  m=$(($PLACE$out_fd = $FLAGS$out_fd & 1024 ? -1 : $PLACE$out_fd + ${#out} / 5)) # O_APPEND
  out=
}
# Without dd, it reads its way to the position.
fill_from_file() {
  connect $1 0 || { R=$failure failure=0; return; }
  while :; do
    m=$(($PLACE$1 += $END$1)) m=$(($AT$1 -= $END$1))
    read_more $1
    [ $R -gt 0 ] || return
    R=$((R - $AT$1))
    [ $R -le 0 ] || return
  done
}
___sprout_start_with_arguments() {
  host_arguments; _main $R 2013265920; _status=$R
  sys_exit $_status
}
_exit() { # $1 is _status
  sys_exit 1
}
_open() { # $1 is _path, $2 is _flags, $3 is _arguments
  _mode=0
  case $(($2 & 64)) in 0) ;; *)
    _arguments2=$3 \
    _mode=$(($M$_arguments2))
  esac
  sys_open $1 $2 $_mode; _result=$R \
  R=$((_result >= 0 ? _result : -1))
}
_read() { # $1 is _fd, $2 is _bytes, $3 is _count
  sys_read $1 $2 256; _result=$R \
  R=$((_result >= 0 ? _result : -1))
}
_write() { # $1 is _fd, $2 is _bytes, $3 is _count
  sys_write $1 $2 $3; _result=$R \
  R=$((_result >= 0 ? _result : -1))
}
_close() { # $1 is _fd
  sys_close $1; _result=$R \
  R=$((_result >= 0 ? _result : -1))
}
# ---- end of runtime ----
_digit_rank=2564 _buckets=3592 _precedence=5640 _encoding=9736 _members=13832 _types=30216
_sources=50696 _texts=90008 _names=155544 _code=319384
host_store_text 1000 '0123456789'
host_store_text 1012 ':'
host_store_text 1016 ': error: '
host_store_text 1028 '\n'
host_store_text 1036 'the output is named like a source'
host_store_text 1072 'the program is too large'
host_store_text 1100 'cannot write '
host_store_text 1116 'cannot read the file'
host_store_text 1140 'includes nest too deeply'
host_store_text 1168 'the path is too long'
host_store_text 1192 'cannot open '
host_store_text 1208 'broken byte order mark'
host_store_text 1232 'too much text in names'
host_store_text 1256 'too many names'
host_store_text 1272 'the number is not a plain int'
host_store_text 1304 'a literal holds only printable ASCII'
host_store_text 1344 'this escape is outside the subset'
host_store_text 1380 'a line splice could end this comment'
host_store_text 1420 'unterminated comment'
host_store_text 1444 'the declaration is too long'
host_store_text 1472 'expected one character between quotes'
host_store_text 1512 'the string is too long'
host_store_text 1536 'expected '
host_store_text 1548 'expected a name'
host_store_text 1564 'break continue else for if return while void struct char int enum '
host_store_text 1632 'too many types'
host_store_text 1648 'the type has no size'
host_store_text 1672 'the variables are too large'
host_store_text 1700 'already declared: '
host_store_text 1720 'the array size is out of range'
host_store_text 1752 'already defined: struct '
host_store_text 1780 'too many members'
host_store_text 1800 'expected a type of the subset'
host_store_text 1832 'void and whole structs are not values'
host_store_text 1872 'expected an object'
host_store_text 1892 'only a scalar can be assigned'
host_store_text 1924 'expected a pointer'
host_store_text 1944 'the pointer must be the left operand'
host_store_text 1984 'wrong number of arguments for '
host_store_text 2016 'undeclared, or outside the subset: '
host_store_text 2052 'expected an expression of the subset'
host_store_text 2092 'no such member: '
host_store_text 2112 'only an int or a pointer can be stepped'
host_store_text 2152 'expected a constant'
host_store_text 2172 'expected an assignment operator'
host_store_text 2204 'misplaced '
host_store_text 2216 'too many parameters'
host_store_text 2236 'an enum is defined among the parameters'
host_store_text 2276 'the result must be void, int or a pointer'
host_store_text 2320 'declared with other parameters: '
host_store_text 2356 'already defined: '
host_store_text 2376 'include'
host_store_text 2384 'the only directive is #include "file"'
host_store_text 2424 'exit '
host_store_text 2432 'read '
host_store_text 2440 'write '
host_store_text 2448 'open '
host_store_text 2456 'close '
host_store_text 2464 '-o'
host_store_text 2468 'usage: germ-min FILE -o OUT\n'
host_store_text 2500 'main '
host_store_text 2508 'never defined: '
host_store_text 2524 'main takes two parameters or none'
___sprout_start_with_arguments
