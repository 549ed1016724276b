package aiprof.validators.rules.levels;

import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** An event of a console, door or tripwire that crashes the game or reaches nobody. */
public final class UselessEvent extends ProfileRule<Profile> {
    private static final int GROUPS = 32;

    public UselessEvent() {
        super(ProfileKind.where(ProfileKind::hasEvents));
    }

    @Override
    protected void check(Profile owner, ReferenceScope scope, FindingCollector collector) {

        for (PatrolOrConsoleAction event : LevelObjectQueries.events(owner)) {
            if (event.is("None")) {
                collector
                        .crash(event, "OniSplit compiles a None event, but the game crashes when it loads the list.")
                        .help("Delete it.");
            } else if (event.is("DeactivateAlaram")) {
                collector
                        .note(event, "DeactivateAlaram does nothing in the game.")
                        .help("Delete it.");
            } else if (event.is("ActivateAlarm")
                    && event.attribute("TargetId") instanceof IntValue group
                    && group.isKnown()) {
                checkGroup(group, scope, collector);
            }
        }
    }

    private static void checkGroup(IntValue group, ReferenceScope scope, FindingCollector collector) {
        int number = group.get();
        String ifMask = number > 0 && Integer.bitCount(number) == 1
                ? " If " + number + " is the value of AlarmGroups, write " + Integer.numberOfTrailingZeros(number) + "."
                : "";
        if (group.isOutside(0, GROUPS - 1)) {
            collector
                    .warning(group, "There is no alarm group %s, so nobody reacts.", group)
                    .help("Write a group's number, from 0 to 31.%s", ifMask);
        } else if (!scope.knowsAll(ProfileKind.CHAR)) {
            collector.notChecked(
                    group,
                    "Who hears the alarms of %s was not checked, since the level's characters were not supplied with their values.",
                    group.node().resource());
        } else if (scope.objects(CharacterSpawn.class).stream()
                .allMatch(spawn -> spawn.isPlayer() || (spawn.alarmGroups().or(-1) >> number & 1) == 0)) {
            collector
                    .warning(group, "No AI of this level is in alarm group %s, so nobody reacts.", group)
                    .help("Add %s to the AlarmGroups of those who should.%s", 1 << number, ifMask);
        }
    }
}
