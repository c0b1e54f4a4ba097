/* The version of GHC that rhc stands in for. rhc defines the same macros for all that it preprocesses. */
#pragma once

#ifndef __GLASGOW_HASKELL__
#define __GLASGOW_HASKELL__ 906
#endif

#ifndef MIN_VERSION_GLASGOW_HASKELL
#define __GLASGOW_HASKELL_FULL_VERSION__ "9.6.6"
#define __GLASGOW_HASKELL_PATCHLEVEL1__ 6
#define MIN_VERSION_GLASGOW_HASKELL(a,b,c,d) ((a)*100+(b)<906||(a)*100+(b)==906&&((c)<6||(c)==6&&(d)<=0))
#endif
