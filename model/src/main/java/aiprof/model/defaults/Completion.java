package aiprof.model.defaults;

import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import java.util.List;

/**
 * A profile whose missing and rejected values have been taken from the default of its kind. Only the {@code Type} of a move stays unknown, since no other move can stand in for it.
 *
 * @param filled the fields that were taken, each once; a group that was taken whole stands for all of its own
 */
public record Completion(Profile profile, List<Field> filled) {
    public static Completion of(Instance instance) {
        Node root = instance.node();
        if (instance.kind().isOwn() || root.walk().noneMatch(GapFiller::isGap)) {
            return new Completion(instance.profile(), List.of());
        }
        GapFiller filler = new GapFiller();
        Node whole =
                filler.fill(root, Defaults.instance(instance.kind()).node()).rootOf(root.resource());
        return new Completion(Binder.bind(whole, instance.kind().model()), filler.filled());
    }
}
