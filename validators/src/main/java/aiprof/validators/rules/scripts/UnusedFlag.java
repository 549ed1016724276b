package aiprof.validators.rules.scripts;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A flag that no patrol, character or script names. */
final class UnusedFlag implements Rule {

    @Override
    public String id() {
        return "unused-flag";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        LevelWithAllScripts.forEachObject(
                workspace,
                ProfileKind.FLAG,
                (flag, level) -> flag.number().ifPresent(id -> {
                    if (level.hasAllObjects()
                            && !level.mayName(Integer.toString(id), LevelWithAllScripts.Purpose.USE_FLAG)
                            && level.usesByObjects(Reference.Target.id(ProfileKind.FLAG, id))
                                    .findAny()
                                    .isEmpty()) {
                        collector
                                .note(
                                        () -> flag.idField().orElseThrow(),
                                        "No patrol, character or script uses flag %s.",
                                        id)
                                .help("That does no harm. Delete it, unless something was meant to use it.");
                    }
                }));
    }
}
