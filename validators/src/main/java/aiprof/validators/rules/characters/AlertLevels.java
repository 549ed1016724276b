package aiprof.validators.rules.characters;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.spawn.AlertSettings;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;

/** Reports alert settings that do not have the effect that they suggest. */
public final class AlertLevels extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        AlertSettings alert = loadout.spawn().alert();
        if (alert.investigate().is(AlertLevel.Combat)) {
            collector
                    .warning(
                            alert.investigate(),
                            "Investigate is Combat, a level that an AI has only while it is fighting. It never pursues a noise or a lost enemy.")
                    .help("Write High or lower, unless it should stay at its post.")
                    .oncePerFile();
        }
        if (alert.initial().or(AlertLevel.Combat).compareTo(alert.minimal().or(AlertLevel.Lull)) < 0) {
            collector
                    .warning(
                            alert.initial(),
                            "Initial %s is below Minimal %s. Minimal only stops alert from decaying, so the AI still starts at %s.",
                            alert.initial(),
                            alert.minimal(),
                            alert.initial())
                    .alsoAt(alert.minimal(), "this never raises alert")
                    .help("Set Initial to %s.", alert.minimal())
                    .unsafeFix(alert.initial(), alert.minimal().toString())
                    .oncePerFile();
        }
    }
}
