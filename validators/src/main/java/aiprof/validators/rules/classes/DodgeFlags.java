package aiprof.validators.rules.classes;

import aiprof.model.field.FlagsValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AiFlag;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Checks the dodge style flags, which need the main dodge flag and are mutually exclusive. */
public final class DodgeFlags extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        FlagsValue<AiFlag> flags = character.ai().flags();
        boolean shoots = flags.has(AiFlag.ShootDodge);
        boolean runs = flags.has(AiFlag.RunAwayDodge);
        if ((shoots || runs) && flags.lacks(AiFlag.EnableMeleeFireDodge)) {
            collector
                    .error(
                            flags,
                            "%s does nothing without EnableMeleeFireDodge, which is the master switch for dodging gunfire. The AI never dodges.",
                            runs ? AiFlag.RunAwayDodge : AiFlag.ShootDodge)
                    .help("Add EnableMeleeFireDodge.")
                    .unsafeFix(flags, flags.node().field().format(flags.bits() | AiFlag.EnableMeleeFireDodge.code()));
        } else if (shoots && runs) {
            collector
                    .warning(flags, "RunAwayDodge overrides ShootDodge, so the AI stops firing whenever it dodges.")
                    .help("Keep only one of them.");
        }
    }
}
