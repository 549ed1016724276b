package aiprof.validators.rules.techniques;

import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;

/** Reports a combo whose follow-up the game refuses, because the attack before it has a pause and no link to it. */
public final class UnlinkedAttack extends TechniqueRule {
    @Override
    public String id() {
        return "unlinked-follow-up";
    }

    @Override
    protected void check(AnalysedTechnique analysed, FindingCollector collector) {
        if (!analysed.isSoundAttack()) {
            return;
        }
        analysed.check().unlinkedFollowUp().ifPresent(unlinked -> {
            String earlier = unlinked.earlier().node().resource();
            String followUp = unlinked.followUp().node().resource();
            collector
                    .warning(
                            unlinked.move(),
                            "In technique %s, %s is never played. The attack before it ends in a pause, and has no direct link to it.",
                            analysed.technique(),
                            unlinked.move())
                    .alsoAt(unlinked.earlier().pause(), "with a pause, only a direct link can follow")
                    .help(
                            "Add <Link>%s</Link> to the DirectAnimations of %s, or set both of its pauses to 0, or end the technique there.",
                            followUp, earlier);
        });
    }
}
