package aiprof.validators.rules.levels;

import aiprof.model.field.VectorValue;
import aiprof.model.profile.level.PlacedWeapon;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** A placed weapon that is turned by the wrong number. */
public final class WeaponHeading extends ProfileRule<PlacedWeapon> {
    @Override
    protected void check(PlacedWeapon weapon, ReferenceScope scope, FindingCollector collector) {

        VectorValue rotation = LevelObjectQueries.header(weapon, "Rotation");
        if (rotation.isKnown() && rotation.at(1) != 0 && rotation.at(0) != rotation.at(1)) {
            collector
                    .note(
                            rotation,
                            "The game turns a placed weapon by the first number of Rotation, and ignores the second.")
                    .help("Put the heading first: %s 0 0.", NumberText.exact(rotation.at(1)))
                    .oncePerFile();
        }
    }
}
