/* rmrun check */
#include "events/check/check.h"

#include <stdio.h>

#include "runtime/commands/commands.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

Status command_check(const Options *options)
{
    CheckTotals totals =
        check_project(options->operands[0], (Reporter){report_on_terminal, nullptr});
    if (totals.faults) {
        return STATUS_FAULT;
    }
    printf("no faults in %d map%s and %d script%s", totals.maps, plural(totals.maps),
           totals.scripts, plural(totals.scripts));
    if (totals.warnings) {
        printf("; %d warning%s", totals.warnings, plural(totals.warnings));
    }
    printf("\n");
    return STATUS_SUCCESS;
}
