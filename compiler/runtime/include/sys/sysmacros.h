/* The parts of a device number. */
#ifndef _SYS_SYSMACROS_H
#define _SYS_SYSMACROS_H

#define major(device) ((unsigned)((device) >> 8 & 0xfff))
#define minor(device) ((unsigned)(((device) & 0xff) | ((device) >> 12 & 0xfff00)))
#define makedev(high, low) ((high) * 0x100ULL | ((low) & 0xff) | ((low) & 0xfff00ULL) << 12)

#endif
