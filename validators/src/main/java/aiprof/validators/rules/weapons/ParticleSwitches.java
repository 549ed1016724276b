package aiprof.validators.rules.weapons;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeParticleTrace;
import aiprof.validators.rule.facts.ParticleFacts;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Reports a particle that lacks a switch which its use or its other settings need. */
public final class ParticleSwitches implements Rule {

    @Override
    public String id() {
        return "particle-switch";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (ParticleClass particle : workspace.profiles(ParticleClass.class)) {
            checkAlone(particle, workspace, collector);
        }
        Set<ParticleClass> reported = new HashSet<>();
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            for (FiringModeParticles.Attached attached : trace.firing().triggered()) {
                attached.particle()
                        .source()
                        .filter(particle -> isOff(particle.properties().hasAttachmentMatrix(), workspace))
                        .filter(reported::add)
                        .ifPresent(particle -> reportLoose(trace, attached, particle, workspace, collector));
            }
        }
    }

    private static void checkAlone(ParticleClass particle, Workspace workspace, FindingCollector collector) {
        IntValue hitsCharacters = particle.options().collideWithChars();
        if (isOff(hitsCharacters, workspace)) {
            particle.events().stream()
                    .flatMap(event -> event.actions().stream())
                    .filter(action -> action.is("DamageChar"))
                    .findFirst()
                    .ifPresent(action -> turnOn(
                            hitsCharacters,
                            collector.warning(
                                    hitsCharacters.isPresent() ? hitsCharacters : action,
                                    "%s has DamageChar without CollideWithChars. The action needs a collision with a character, so it does no damage.",
                                    particle)));
        }
        IntValue cache = particle.properties().hasCollisionCache();
        if (particle.options().collideWithWalls().isSet() && isOff(cache, workspace)) {
            turnOn(
                    cache,
                    collector.note(
                            cache.isPresent() ? cache : particle.options().collideWithWalls(),
                            "%s has CollideWithWalls without HasCollisionCache. It still collides, but the game prints a console line for each test.",
                            particle));
        }
    }

    private static void reportLoose(
            FiringModeParticleTrace trace,
            FiringModeParticles.Attached attached,
            ParticleClass particle,
            Workspace workspace,
            FindingCollector collector) {
        IntValue matrix = particle.properties().hasAttachmentMatrix();
        boolean ownParticle = UnreplacedBaseProfiles.isInMod(workspace, particle);
        if (ownParticle || trace.weaponInMod()) {
            FindingBuilder finding = collector
                    .warning(
                            ownParticle ? matrix : attached.entry().particleClass(),
                            "%s is attached to %s, but lacks HasAttachmentMatrix. It does not follow the gun, and the game prints a console line.",
                            particle,
                            trace.weapon())
                    .help("Attach a class that has it, and let that one emit this.");
            if (ownParticle) {
                turnOn(matrix, finding);
            }
        }
    }

    private static void turnOn(IntValue setting, FindingBuilder finding) {
        finding.help(
                "Write <%s>true</%s> in its %s.",
                setting.tag(),
                setting.tag(),
                Objects.requireNonNull(setting.node().parent()).field().tag());
        if (setting.isPresent()) {
            finding.unsafeFix(setting, "true");
        }
    }

    private static boolean isOff(IntValue setting, Workspace workspace) {
        return setting.isPresent() ? setting.is(0) : ParticleFacts.isReadWhole(workspace, setting);
    }
}
