package aiprof.model.mechanics.particle;

import static aiprof.model.profile.game.ParticleEventType.Create;
import static aiprof.model.profile.game.ParticleEventType.Die;
import static aiprof.model.profile.game.ParticleEventType.Explode;
import static aiprof.model.profile.game.ParticleEventType.Lifetime;
import static aiprof.model.profile.game.ParticleEventType.Pulse;
import static aiprof.model.profile.game.ParticleEventType.Start;
import static aiprof.model.profile.game.ParticleEventType.Stop;

import aiprof.model.field.Located;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * An emitter that is certain to make more particles than a game can play.
 *
 * @param place the emitter's rate or number of copies
 * @param cause a sentence that names the class
 * @param remedy a sentence
 */
public record RunawayParticleEmitter(Located place, String cause, String remedy) {
    /** More particles than this at one time are a flood. */
    public static final int LIMIT = 2000;

    private static final int FRAMES_PER_SECOND = 60;
    private static final int GENERATIONS = 32;

    /** How long a particle is taken to last if it has no lifetime, or if a collision can end it. */
    private static final double FLIGHT_SECONDS = 1;

    /** The mean number of children that an emitter is certain to make in a moment. */
    private record Brood(EmitterSpec emitter, double size) {}

    /** The first flood that the attachments of a weapon lead to. */
    public static Optional<RunawayParticleEmitter> in(List<ParticleSpec> attachments) {
        List<ParticleSpec> classes =
                ReachableParticleClasses.ofAttached(attachments).classes();
        return classes.stream()
                .flatMap(spec -> endlessEmitters(spec, attachments.contains(spec)).stream())
                .findFirst()
                .or(() -> multiplying(attachments));
    }

    /**
     * The emitters of a class that leave too little time between bursts, are turned on, and are never turned off.
     *
     * @param started whether it can get {@code Start} and {@code Pulse}, as an emitted particle cannot
     */
    public static List<RunawayParticleEmitter> endlessEmitters(ParticleSpec spec, boolean started) {
        List<RunawayParticleEmitter> floods = new ArrayList<>();
        double seconds = spec.lifetime.mean() > 0 ? spec.lifetime.mean() : Double.POSITIVE_INFINITY;
        for (int index = 0; index < spec.emitters.size(); index++) {
            EmitterSpec emitter = spec.emitters.get(index);
            ParticleEmitter source = emitter.source();
            if (source != null
                    && emitter.isInstant()
                    && emitter.burstLimit() == EmitterSpec.NO_LIMIT
                    && emitter.childrenPerBurst() * EmitterSpec.BURSTS_PER_FRAME * FRAMES_PER_SECOND * seconds > LIMIT
                    && staysOn(spec, index, started)) {
                floods.add(
                        new RunawayParticleEmitter(
                                source.rate().<Located>map(mode -> mode).orElse(source),
                                "Emitter %d of %s makes about %d bursts a frame, and nothing turns it off."
                                        .formatted(
                                                index, EnglishWords.quote(spec.name()), EmitterSpec.BURSTS_PER_FRAME),
                                "For one burst a shot, use EmitParticles under Pulse in place of turning it on. Or give it the flags IncreaseParticleCount and TurnOffAtTreshold."));
            } else if (source != null && childrenAlive(emitter, seconds) > LIMIT && staysOn(spec, index, started)) {
                floods.add(new RunawayParticleEmitter(
                        source.rate().<Located>map(mode -> mode).orElse(source),
                        "Emitter %d of %s keeps more than %d particles in the air, and nothing turns it off."
                                .formatted(index, EnglishWords.quote(spec.name()), LIMIT),
                        "Lengthen its interval, lower Copies, or shorten the Lifetime of what it emits."));
            }
        }
        return floods;
    }

    /** How many children of a timed emitter are alive at once, if it is on for so long; 0 where that is not known. */
    private static double childrenAlive(EmitterSpec emitter, double seconds) {
        ParticleSpec child = emitter.child();
        if ((emitter.rate() != EmitterSpec.Rate.Continous && emitter.rate() != EmitterSpec.Rate.Random)
                || emitter.isInstant()
                || emitter.rateValues().stream().anyMatch(ParticleValue::isVariable)
                || child.source == null
                || child.lifetime.isVariable()
                || endsItself(child, Create)
                || endsItself(child, ParticleEventType.Update)) {
            return 0;
        }
        double interval = Math.max(
                emitter.rateValues().stream()
                        .mapToDouble(ParticleValue::mean)
                        .average()
                        .orElse(0),
                1.0 / (EmitterSpec.BURSTS_PER_FRAME * FRAMES_PER_SECOND));
        double life = child.lifetime.mean() > 0 ? child.lifetime.mean() : FLIGHT_SECONDS;
        if (endsItself(child, ParticleEventType.HitWall) || endsItself(child, ParticleEventType.HitCharacter)) {
            life = Math.min(life, FLIGHT_SECONDS);
        }
        return emitter.childrenPerBurst() * Math.min(emitter.burstLimit(), Math.min(seconds, life) / interval);
    }

    /** An action that ends the particle early, on a timer or in the event that turns the emitter on, counts as turning it off. */
    private static boolean staysOn(ParticleSpec spec, int emitter, boolean started) {
        if (spec.allActions()
                        .anyMatch(action ->
                                action.type() == ParticleActionType.EmitDeactivate && action.worksOnEmitter(emitter))
                || endsItself(spec, Create)
                || endsItself(spec, ParticleEventType.Update)) {
            return false;
        }
        for (ParticleEventType event : ParticleEventType.values()) {
            if ((started || (event != Start && event != Pulse))
                    && !endsItself(spec, event)
                    && event != Die
                    && spec.actionsOf(event).anyMatch(action -> turnsOn(action, emitter))) {
                return true;
            }
        }
        return spec.emitters.get(emitter).has(EmitterFlag.InitiallyOn);
    }

    private static boolean turnsOn(ParticleAction action, int emitter) {
        return action.type() == ParticleActionType.EmitActivate && action.worksOnEmitter(emitter);
    }

    private static boolean endsItself(ParticleSpec spec, ParticleEventType event) {
        return spec.actionsOf(event).anyMatch(action -> switch (action.type()) {
            case Die, Chop, FadeOut, SetLifetime, Explode, Stop -> true;
            default -> false;
        });
    }

    /** Counts the particles of one trigger pull generation by generation, through the emissions that need no collision. */
    private static Optional<RunawayParticleEmitter> multiplying(List<ParticleSpec> attachments) {
        Map<ParticleSpec, List<Brood>> known = new HashMap<>();
        List<Brood> generation = attachments.stream()
                .flatMap(spec -> broods(spec, true).stream())
                .toList();
        for (int count = 0; count < GENERATIONS && !generation.isEmpty(); count++) {
            if (generation.stream().mapToDouble(Brood::size).sum() > LIMIT) {
                return generation.stream()
                        .max(Comparator.comparingDouble(Brood::size))
                        .map(RunawayParticleEmitter::tooMany);
            }
            Map<ParticleSpec, Double> born = new LinkedHashMap<>();
            generation.forEach(brood -> born.merge(brood.emitter().child(), brood.size(), Double::sum));
            List<Brood> next = new ArrayList<>();
            born.forEach((spec, size) -> known.computeIfAbsent(spec, unused -> broods(spec, false))
                    .forEach(brood -> next.add(new Brood(brood.emitter(), size * brood.size()))));
            generation = next;
        }
        return Optional.empty();
    }

    private static RunawayParticleEmitter tooMany(Brood brood) {
        return new RunawayParticleEmitter(
                Objects.requireNonNull(brood.emitter().source()).copies(),
                "One shot makes more than %d particles at a time, most of them %s."
                        .formatted(
                                LIMIT,
                                EnglishWords.quote(brood.emitter().child().name())),
                "Lower Copies, and make sure that no class emits itself, directly or through others.");
    }

    private static List<Brood> broods(ParticleSpec spec, boolean attached) {
        List<ParticleEventType> events =
                new ArrayList<>(attached ? List.of(Create, Start, Pulse, Stop) : List.of(Create));
        if (spec.lifetime.mean() > 0) {
            events.add(spec.outlivesLifetime ? Lifetime : Die);
        }
        double[] bursts = new double[spec.emitters.size()];
        var on = new boolean[bursts.length];
        for (int index = 0; index < events.size(); index++) {
            for (ParticleAction action : spec.actions(events.get(index))) {
                switch (action.type()) {
                    case EmitParticles ->
                        bursts[action.subject()] += action.values().get(0).mean();
                    case ChangeClass -> bursts[action.subject()]++;
                    case EmitActivate -> on[action.subject()] = true;
                    case Explode, Die -> {
                        ParticleEventType next = action.type() == ParticleActionType.Die ? Die : Explode;
                        if (!events.contains(next)) {
                            events.add(next);
                        }
                    }
                    default -> {
                        // It makes no particles for certain.
                    }
                }
            }
        }
        List<Brood> broods = new ArrayList<>();
        for (int index = 0; index < bursts.length; index++) {
            EmitterSpec emitter = spec.emitters.get(index);
            if (on[index] || emitter.has(EmitterFlag.InitiallyOn)) {
                boolean atOnce = emitter.isInstant() && emitter.burstLimit() != EmitterSpec.NO_LIMIT;
                bursts[index] += atOnce ? emitter.burstLimit() : emitter.rate() == EmitterSpec.Rate.Attractor ? 0 : 1;
            }
            if (bursts[index] * emitter.childrenPerBurst() > 0) {
                broods.add(new Brood(emitter, bursts[index] * emitter.childrenPerBurst()));
            }
        }
        return broods;
    }
}
