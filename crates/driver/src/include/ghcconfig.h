/* All that is known of the platform. */
#pragma once

#include "ghcautoconf.h"
#include "ghcplatform.h"
