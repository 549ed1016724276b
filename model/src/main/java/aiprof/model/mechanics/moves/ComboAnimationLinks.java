package aiprof.model.mechanics.moves;

import aiprof.model.field.LinkValue;
import aiprof.model.profile.animation.Animation;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which animations may follow an attack in a combo (evidence: engine).
 *
 * @param needed whether the attack has a pause, which only a linked animation skips
 * @param names its {@code DirectAnimations}, with their tag
 */
public record ComboAnimationLinks(boolean needed, Set<String> names) {
    /** Those of an attack that anything may follow. */
    public static final ComboAnimationLinks NONE = new ComboAnimationLinks(false, Set.of());

    public static ComboAnimationLinks of(Animation animation) {
        List<LinkValue> links = animation.directAnimations();
        boolean pauses =
                animation.pause().soft().isAbove(0) || animation.pause().hard().isAbove(0);
        return new ComboAnimationLinks(
                pauses && links.stream().noneMatch(link -> link.partId().isPresent()),
                links.stream().flatMap(link -> link.resourceName().stream()).collect(Collectors.toUnmodifiableSet()));
    }

    /** Whether the animation of this name may follow. An empty name is one that was not supplied, which any link may mean. */
    public boolean allow(String next) {
        return !needed || (next.isEmpty() ? !names.isEmpty() : names.contains(next));
    }
}
