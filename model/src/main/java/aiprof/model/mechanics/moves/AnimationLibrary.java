package aiprof.model.mechanics.moves;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationLookupKeys;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.animation.AnimationSetEntry;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AnimationVariant;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The animations of a set and its parents, found as the game finds them in combat (evidence: engine). */
public final class AnimationLibrary {
    /** The library of a class whose animations were not supplied. */
    public static final AnimationLibrary UNKNOWN = new AnimationLibrary("", List.of(), false);

    private static final int SHORTCUT_WEIGHT = 100;
    private static final long COMBAT = AnimationVariant.Combat.code();
    private static final long PISTOL = AnimationVariant.RightPistol.code() | AnimationVariant.LeftPistol.code();
    private static final long RIFLE = AnimationVariant.RightRifle.code() | AnimationVariant.LeftRifle.code();

    /** An animation and its weight among equally good matches. */
    public record Choice(Animation animation, int weight) {}

    /** The two halves of a throw. */
    public record ThrowPair(Animation thrower, Animation victim) {}

    /** An animation in a set. It is bound lazily, since most are never requested. */
    private record Listed(ResourceInstance instance, int weight, String impact, List<String> particles) {
        Animation animation() {
            return (Animation) instance.profile();
        }

        boolean isPlayableIn(int level) {
            return !(instance.node().child("Lookup").child("FirstLevel").value() instanceof Long first)
                    || first <= level;
        }
    }

    private final String name;
    private final List<Map<AnimationType, List<Listed>>> chain;
    private final List<Listed> all = new ArrayList<>();
    private final boolean complete;
    private final Map<Integer, AnimationLibrary> byLevel = new ConcurrentHashMap<>();

    private AnimationLibrary(String name, List<Map<AnimationType, List<Listed>>> chain, boolean complete) {
        this.name = name;
        this.chain = chain;
        this.complete = complete;
        chain.forEach(set -> set.values().forEach(all::addAll));
    }

    public static AnimationLibrary of(CharacterClass owner, ReferenceScope scope) {
        return scope.follow(owner.animations(), AnimationSet.class)
                .found()
                .map(set -> of(set, scope))
                .orElseGet(() -> new AnimationLibrary(owner.animations().toString(), List.of(), false));
    }

    public static AnimationLibrary of(AnimationSet set, ReferenceScope scope) {
        return scope.derived(AnimationLibrary.class, set, recording -> read(set, recording));
    }

    /** A set's animations as its own file sees them. */
    public static AnimationLibrary asSeenBySet(Workspace workspace, AnimationSet set) {
        return of(set, workspace.scopeOf(set));
    }

    /** A class's animations as the file of its set sees them. */
    public static AnimationLibrary asSeenBySet(Workspace workspace, CharacterClass owner) {
        return workspace
                .scopeOf(owner)
                .follow(owner.animations(), AnimationSet.class)
                .found()
                .map(set -> asSeenBySet(workspace, set))
                .orElse(UNKNOWN);
    }

    /** A parent cycle is followed once. */
    private static AnimationLibrary read(AnimationSet child, ReferenceScope scope) {
        List<Map<AnimationType, List<Listed>>> chain = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        boolean complete = true;
        AnimationSet set = child;
        while (set != null && seen.add(set.node().resource())) {
            Map<AnimationType, List<Listed>> byType = new EnumMap<>(AnimationType.class);
            for (AnimationSetEntry entry : set.entries()) {
                complete &= entry.animation().isEmpty() || add(entry, scope, byType);
            }
            chain.add(byType);
            AnimationSet parent = scope.follow(set.parentCollection(), AnimationSet.class)
                    .found()
                    .orElse(null);
            complete &= parent != null || set.parentCollection().isEmpty();
            set = parent;
        }
        return new AnimationLibrary(child.node().resource(), chain, complete);
    }

    /** Returns whether the animation and all its lookup keys were supplied. */
    private static boolean add(AnimationSetEntry entry, ReferenceScope scope, Map<AnimationType, List<Listed>> byType) {
        ResourceInstance animation =
                scope.instance(entry.animation(), ProfileKind.TRAM).orElse(null);
        if (animation == null) {
            return false;
        }
        FieldNode keys = animation.node().child("Lookup");
        FieldNode type = keys.child("Type");
        if (type.value() instanceof Long code && type.field().vocabulary().coded(code) instanceof AnimationType known) {
            byType.computeIfAbsent(known, unused -> new ArrayList<>())
                    .add(new Listed(
                            animation,
                            entry.weight().or(SHORTCUT_WEIGHT),
                            animation.node().child("Impact").text(),
                            animation.node().child("Particles").children().stream()
                                    .map(particle -> particle.child("Name").text())
                                    .toList()));
        }
        return type.value() != null
                && keys.child("FromState").value() != null
                && keys.child("Varient").value() != null;
    }

    /** This library without the animations whose {@code FirstLevel} is later than a level. */
    public AnimationLibrary inLevel(int level) {
        return byLevel.computeIfAbsent(level, this::playableIn);
    }

    private AnimationLibrary playableIn(int level) {
        List<Map<AnimationType, List<Listed>>> playable = new ArrayList<>();
        for (Map<AnimationType, List<Listed>> set : chain) {
            Map<AnimationType, List<Listed>> byType = new EnumMap<>(AnimationType.class);
            set.forEach((type, ofType) -> ofType.stream()
                    .filter(listed -> listed.isPlayableIn(level))
                    .forEach(listed -> byType.computeIfAbsent(type, unused -> new ArrayList<>())
                            .add(listed)));
            playable.add(byType);
        }
        return new AnimationLibrary(name, playable, complete);
    }

    /** Libraries are equal if they list the very same animations. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AnimationLibrary library
                && name.equals(library.name)
                && complete == library.complete
                && chain.equals(library.chain);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The name of the set, with its tag, even if it was not supplied. */
    public String name() {
        return name;
    }

    /** Whether the whole chain and all its animations were supplied, so that what is not found does not exist. */
    public boolean isComplete() {
        return complete;
    }

    /** The animations of the chain that name an impact effect which passes a test. */
    public Stream<Animation> withImpact(Predicate<String> test) {
        return matching(listed -> !listed.impact().isEmpty() && test.test(listed.impact()));
    }

    /** The animations of the chain that start a particle whose name passes a test. */
    public Stream<Animation> withParticle(Predicate<String> test) {
        return matching(listed ->
                !listed.particles().isEmpty() && listed.particles().stream().anyMatch(test));
    }

    /** The animation of the chain that has this name, with its tag. */
    public Optional<Animation> named(String resource) {
        return matching(listed -> listed.instance().node().resource().equalsIgnoreCase(resource))
                .findFirst();
    }

    private Stream<Animation> matching(Predicate<Listed> test) {
        return all.stream().filter(test).map(Listed::animation).distinct();
    }

    /** The animation that reloads a weapon from standing, in the variant for its grip. */
    public Optional<Animation> reload(WeaponClass weapon) {
        return weapon.reloadAnimationType()
                .constant()
                .flatMap(type -> reload(type, weapon.flags().has(WeaponFlag.TwoHanded)));
    }

    /** The running loop of a sprint, which is the plain one where no variant has {@code Sprint}. */
    public Optional<Animation> sprint() {
        return likeliest(
                choices(AnimationType.Run, AnimationState.RunningRightDown, COMBAT | AnimationVariant.Sprint.code()));
    }

    /** Whether it is known that there is no animation of a type, from any state. */
    public boolean lacks(AnimationType type) {
        return complete && chain.stream().noneMatch(set -> set.containsKey(type));
    }

    /** Whether such an animation is known not to exist. */
    public boolean lacks(AnimationType type, AnimationState from) {
        return complete && choices(type, from).isEmpty();
    }

    /** Whether the move's animation, or either half of a throw, is known not to exist. */
    public boolean lacks(MeleeMoveMetadata move) {
        if (!complete || move.animation() == null || move.fromState() == null) {
            return false;
        }
        return move.type() instanceof ThrowType
                ? findThrow(move, move.victimState()).isEmpty()
                : choices(move).isEmpty();
    }

    /** The equally good matches that the game picks from at random each time it plays the move. */
    public List<Choice> choices(MeleeMoveMetadata move) {
        AnimationType type = move.animation();
        AnimationState from = move.fromState();
        return type == null || from == null ? List.of() : choices(type, from);
    }

    public List<Choice> choices(AnimationType type, AnimationState from) {
        return choices(type, from, COMBAT);
    }

    /** The likeliest of the move's {@link #choices}. */
    public Optional<Animation> find(MeleeMoveMetadata move) {
        return likeliest(choices(move));
    }

    public Optional<Animation> find(AnimationType type, AnimationState from) {
        return likeliest(choices(type, from));
    }

    /** The first animation of a type that has frames, child before parent, whatever its state and variant. */
    public Optional<Animation> anyOf(AnimationType type) {
        return chain.stream()
                .flatMap(set -> set.getOrDefault(type, List.of()).stream())
                .map(Listed::animation)
                .filter(animation -> animation.frameCount() > 0)
                .findFirst();
    }

    /** Whether any animation has {@code CanPickup} without {@code NoAIPickup}. */
    public boolean hasPickupDive() {
        return matching(listed -> listed.instance().node().child("Flags").value() instanceof Long bits
                        && (bits & (AnimationFlag.CanPickup.code() | AnimationFlag.NoAIPickup.code()))
                                == AnimationFlag.CanPickup.code())
                .findAny()
                .isPresent();
    }

    /** The animation of a reload type from standing, in the variant for a grip. */
    public Optional<Animation> reload(AnimationType type, boolean twoHanded) {
        return likeliest(choices(type, AnimationState.Standing, COMBAT | (twoHanded ? RIFLE : PISTOL)));
    }

    /** The first throw, child before parent, that has an animation for a victim in this state. */
    public Optional<ThrowPair> findThrow(MeleeMoveMetadata move, AnimationState victimState) {
        return throwers(move)
                .flatMap(thrower ->
                        victimOf(thrower, move, victimState).map(victim -> new ThrowPair(thrower, victim)).stream())
                .findFirst();
    }

    /** A throw with an empty {@code ThrowSource} that the game meets before any usable one, and crashes on. */
    public Optional<Animation> throwWithoutSource(MeleeMoveMetadata move) {
        Predicate<Animation> lacksSource =
                thrower -> !thrower.throwSource().targetType().isPresent();
        return throwers(move)
                .filter(lacksSource.or(
                        thrower -> victimOf(thrower, move, move.victimState()).isPresent()))
                .findFirst()
                .filter(thrower -> complete && lacksSource.test(thrower));
    }

    private Stream<Animation> throwers(MeleeMoveMetadata move) {
        AnimationState from = move.fromState();
        return chain.stream()
                .flatMap(set -> set.getOrDefault(move.animation(), List.of()).stream())
                .map(Listed::animation)
                .filter(thrower -> from != null && thrower.lookup().startsFrom(from));
    }

    /** A disarm needs a victim's animation that has the gun's variant. A plain one does not stand in for it. */
    private Optional<Animation> victimOf(Animation thrower, MeleeMoveMetadata move, AnimationState victimState) {
        long weapon = move.takesRifle() ? RIFLE : PISTOL;
        long variants = move.disarms() ? COMBAT | weapon : COMBAT;
        return thrower.throwSource()
                .targetType()
                .constant()
                .flatMap(type -> likeliest(choices(type, victimState, variants)))
                .filter(victim -> !move.disarms() || (victim.lookup().variant().bits() & weapon) != 0);
    }

    private List<Choice> choices(AnimationType type, AnimationState from, long variants) {
        List<Choice> best = List.of();
        for (Map<AnimationType, List<Listed>> set : chain) {
            List<Choice> own = new ArrayList<>();
            List<Choice> shortcuts = new ArrayList<>();
            for (Listed listed : set.getOrDefault(type, List.of())) {
                Choice choice = new Choice(listed.animation(), listed.weight());
                AnimationLookupKeys keys = choice.animation().lookup();
                if ((variantSum(choice) & ~variants) != 0) {
                    continue;
                }
                if (keys.fromState().is(from)) {
                    own.add(choice);
                } else if (keys.shortcuts().stream()
                        .anyMatch(shortcut -> shortcut.fromState().is(from))) {
                    shortcuts.add(new Choice(choice.animation(), SHORTCUT_WEIGHT));
                }
            }
            best = better(better(best, own), shortcuts);
        }
        boolean last = !best.isEmpty() || from == AnimationState.Anything;
        return last ? best : choices(type, AnimationState.Anything, variants);
    }

    /** A later source wins only with a strictly higher sum of variants. */
    private static List<Choice> better(List<Choice> best, List<Choice> source) {
        long highest =
                source.stream().mapToLong(AnimationLibrary::variantSum).max().orElse(-1);
        if (highest <= (best.isEmpty() ? -1 : variantSum(best.get(0)))) {
            return best;
        }
        return source.stream().filter(choice -> variantSum(choice) == highest).toList();
    }

    private static long variantSum(Choice choice) {
        return choice.animation().lookup().variant().bits();
    }

    private static Optional<Animation> likeliest(List<Choice> choices) {
        return choices.stream()
                .reduce((best, next) -> next.weight() > best.weight() ? next : best)
                .map(Choice::animation);
    }
}
