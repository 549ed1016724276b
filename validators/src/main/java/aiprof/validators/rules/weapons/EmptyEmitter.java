package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.ParticleFacts;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports an emitter whose bursts never have a particle in them. */
public final class EmptyEmitter implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (ParticleClass particle : workspace.profiles(ParticleClass.class)) {
            for (ParticleEmitter emitter : particle.emitters()) {
                Stream.of(emitter.probability(), emitter.copies())
                        .filter(value ->
                                value.isPresent() ? value.isAtMost(0) : ParticleFacts.isReadWhole(workspace, emitter))
                        .findFirst()
                        .filter(value -> emitter.particleClass().given().isPresent())
                        .ifPresent(value -> report(emitter, value, workspace, collector));
            }
        }
    }

    private static void report(
            ParticleEmitter emitter, FloatValue value, Workspace workspace, FindingCollector collector) {
        String fault =
                value.isPresent() ? value.tag() + " is " + value : value.tag() + " is left out, which makes it 0";
        String child = EnglishWords.quote(emitter.particleClass().or(""));
        Optional<WeaponClass> weapon = ParticleFacts.weaponFiring(workspace, emitter.node());
        FindingBuilder finding = weapon.isPresent()
                ? collector.error(
                        value,
                        "%s, so this emitter never emits %s. %s spends its ammunition all the same.",
                        fault,
                        child,
                        weapon.get())
                : collector.warning(value, "%s, so this emitter never emits %s.", fault, child);
        finding.help("Write <%s>1</%s>, or delete the emitter.", value.tag(), value.tag());
        if (value.isPresent()) {
            finding.unsafeFix(value, "1");
        }
    }
}
