package aiprof.model.mechanics.particle;

import static aiprof.model.profile.game.ParticleEventType.Create;
import static aiprof.model.profile.game.ParticleEventType.Die;
import static aiprof.model.profile.game.ParticleEventType.Explode;
import static aiprof.model.profile.game.ParticleEventType.HitCharacter;
import static aiprof.model.profile.game.ParticleEventType.HitWall;
import static aiprof.model.profile.game.ParticleEventType.Lifetime;
import static aiprof.model.profile.game.ParticleEventType.NewAttractor;
import static aiprof.model.profile.game.ParticleEventType.Pulse;
import static aiprof.model.profile.game.ParticleEventType.Start;
import static aiprof.model.profile.game.ParticleEventType.Stop;
import static aiprof.model.profile.game.ParticleEventType.Update;

import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleEmitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Every class that some particles can lead to, nearest first, with only the actions and emitters that can come into play. */
public final class ReachableParticleClasses {
    /** A class as the chain uses it. */
    private record Link(ParticleSpec spec, List<ParticleAction> actions, List<EmitterSpec> emitters) {}

    private final List<Link> links = new ArrayList<>();

    private ReachableParticleClasses(List<ParticleSpec> roots, boolean attached) {
        Set<ParticleSpec> seen = new HashSet<>();
        roots.stream().distinct().forEach(root -> links.add(link(root, attached)));
        for (int index = 0; index < links.size(); index++) {
            Link link = links.get(index);
            Stream.concat(
                            link.emitters().stream()
                                    .filter(emitter -> emitter.childrenPerBurst() > 0)
                                    .map(EmitterSpec::child),
                            link.actions().stream().map(ParticleAction::effect).filter(Objects::nonNull))
                    .filter(seen::add)
                    .forEach(child -> links.add(link(child, false)));
        }
    }

    /** The chain of particles that are attached to a weapon, which sends them {@code Start}, {@code Pulse} and {@code Stop}. */
    public static ReachableParticleClasses ofAttached(List<ParticleSpec> attachments) {
        return new ReachableParticleClasses(attachments, true);
    }

    public static ReachableParticleClasses ofEmitted(ParticleSpec particle) {
        return new ReachableParticleClasses(List.of(particle), false);
    }

    private static Link link(ParticleSpec spec, boolean attached) {
        List<ParticleEventType> events = new ArrayList<>(attached ? List.of(Start, Pulse, Stop) : List.of());
        events.addAll(List.of(Create, Update));
        if (spec.hitsCharacters) {
            events.add(HitCharacter);
        }
        if (spec.hitsWalls) {
            events.add(HitWall);
        }
        events.addAll(List.of(NewAttractor, Lifetime, Explode, Die));
        if (!attached && spec.allActions().anyMatch(action -> action.type() == ParticleActionType.Stop)) {
            events.add(Stop);
        }
        List<ParticleAction> actions = spec.actionsOf(events.toArray(ParticleEventType[]::new))
                .filter(action -> action.type() != ParticleActionType.DamageChar || spec.hitsCharacters)
                .toList();
        var used = new BitSet();
        for (ParticleAction action : actions) {
            switch (action.type()) {
                case EmitActivate, EmitParticles, ChangeClass -> used.set(action.subject());
                default -> {
                    // It makes no emitter emit.
                }
            }
        }
        List<EmitterSpec> emitters = new ArrayList<>();
        for (int index = 0; index < spec.emitters.size(); index++) {
            if (used.get(index) || spec.emitters.get(index).has(EmitterFlag.InitiallyOn)) {
                emitters.add(spec.emitters.get(index));
            }
        }
        return new Link(spec, actions, emitters);
    }

    public List<ParticleSpec> classes() {
        return links.stream().map(Link::spec).distinct().toList();
    }

    /** The emitters that something sets off, also those whose bursts are empty. */
    public List<EmitterSpec> emitters() {
        return links.stream().flatMap(link -> link.emitters().stream()).toList();
    }

    public List<DamageAction> damages() {
        return links.stream()
                .flatMap(link -> link.actions().stream())
                .map(ParticleAction::damage)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The mean radius of the widest blast; 0 if there is none. */
    public double widestBlast() {
        return damages().stream()
                .map(DamageAction::blast)
                .filter(Objects::nonNull)
                .mapToDouble(blast -> blast.radius().mean())
                .max()
                .orElse(0);
    }

    /** The names of the classes that were not supplied and may exist, so that the chain may be incomplete. */
    public List<String> missing() {
        return classes().stream()
                .filter(spec -> spec.source == null && !spec.knownAbsent && !spec.matters())
                .map(ParticleSpec::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The names of the classes that are known not to exist. The game makes nothing of them. */
    public List<String> absent() {
        return classes().stream()
                .filter(spec -> spec.knownAbsent)
                .map(ParticleSpec::name)
                .toList();
    }

    /** The shot at the target: the first emitter whose harmful children move. */
    public Optional<EmitterSpec> shot() {
        return emitters().stream()
                .filter(emitter -> emitter.childrenPerBurst() > 0 && emitter.child().harmful)
                .filter(emitter -> emitter.speed().mean() != 0
                        || emitter.child().steeredBy().isPresent())
                .findFirst();
    }

    /** What could change the damage but is not played, as phrases such as "AvoidWalls in w9_p01". */
    public List<String> unplayed() {
        return links.stream()
                .filter(link -> link.spec().harmful)
                .flatMap(link -> Stream.concat(
                                link.spec().unplayed.stream(),
                                link.emitters().stream().flatMap(ReachableParticleClasses::unplayed))
                        .map(what -> what + " in " + link.spec().name()))
                .distinct()
                .toList();
    }

    private static Stream<String> unplayed(EmitterSpec emitter) {
        ParticleEmitter source = emitter.source();
        if (source == null || !emitter.child().harmful) {
            return Stream.empty();
        }
        return Stream.of(
                        source.position().stream()
                                .filter(mode -> !mode.is("Point") && !mode.is("Offset"))
                                .map(mode -> "the emitter position " + mode.name()),
                        source.speed().stream()
                                .filter(mode -> mode.is("Stratified"))
                                .map(mode -> "the even spacing of Stratified speeds"),
                        emitter.has(EmitterFlag.CycleAttractors)
                                ? Stream.of("the emitter flag CycleAttractors")
                                : Stream.<String>empty())
                .flatMap(phrases -> phrases);
    }
}
