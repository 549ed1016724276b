package aiprof.validators.rules.classes;

import aiprof.model.field.ValueText;
import aiprof.model.game.AiFlag;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.value.FlagsValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** Checks the dodge style flags, which need the main dodge flag and are mutually exclusive. */
public final class DodgeFlags extends ProfileRule<CharacterClass> {

    public DodgeFlags() {
        super("dodge-flags", CharacterClass.class);
    }

    @Override
    protected void check(CharacterClass character, Scope scope, Reporter reporter) {
        FlagsValue<AiFlag> flags = character.ai().flags();
        boolean shoots = flags.has(AiFlag.ShootDodge);
        boolean runs = flags.has(AiFlag.RunAwayDodge);
        if ((shoots || runs) && flags.lacks(AiFlag.EnableMeleeFireDodge)) {
            reporter.error(
                            flags,
                            "%s does nothing without EnableMeleeFireDodge, which is the master switch for dodging gunfire. The AI never dodges.",
                            runs ? AiFlag.RunAwayDodge : AiFlag.ShootDodge)
                    .help("Add EnableMeleeFireDodge.")
                    .unsafeFix(
                            flags,
                            ValueText.of(flags.node().field(), flags.bits() | AiFlag.EnableMeleeFireDodge.code()));
        } else if (shoots && runs) {
            reporter.warning(flags, "RunAwayDodge overrides ShootDodge, so the AI stops firing whenever it dodges.")
                    .help("Keep only one of them.");
        }
    }
}
