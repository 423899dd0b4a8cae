/* jari: who goes where, exactly. This includes all of libjari; <jari/chart.h> and <jari/mip.h>
 * belong to libraries of their own. */
#ifndef JARI_H
#define JARI_H

#include <jari/core.h>
#include <jari/io.h>
#include <jari/room.h>
#include <jari/roster.h>
#include <jari/team.h>

#endif
