package aiprof.simulator.roster;

import aiprof.model.address.Assignment;
import aiprof.model.profile.Kind;
import aiprof.model.source.UsageException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Overrides field values without editing a file. A value that names another profile swaps it in. */
final class Trial {
    private static final Map<String, Kind> LINKS =
            Map.of("class", Kind.ONCC, "weapon", Kind.ONWC, "meleeid", Kind.MELE, "combatid", Kind.CMBT);

    private final List<Assignment> values = new ArrayList<>();
    private final Map<Kind, Assignment> links = new EnumMap<>(Kind.class);

    Trial(List<Assignment> assignments) {
        for (Assignment assignment : assignments) {
            Kind linked = LINKS.get(assignment
                    .field()
                    .toString()
                    .replaceFirst(".*/", "")
                    .strip()
                    .toLowerCase(Locale.ROOT));
            if (linked == null) {
                values.add(assignment);
            } else {
                links.put(linked, assignment);
            }
        }
    }

    Order swap(Order order) {
        Map<Kind, Reference> swaps = new EnumMap<>(Kind.class);
        swaps.putAll(order.swaps());
        links.forEach((kind, link) -> swaps.put(
                kind,
                new Reference(link.value().isBlank() ? "none" : link.value().strip(), "", "")));
        return new Order(order.label(), order.subject(), swaps, order.count());
    }

    List<Fighter> edit(List<Fighter> members) {
        List<Fighter> edited = members;
        for (Assignment assignment : values) {
            edited = apply(assignment, edited);
        }
        return edited;
    }

    /** In a mixed group, some may lack the gun or technique. It is an error only if it applies to nobody. */
    private static List<Fighter> apply(Assignment assignment, List<Fighter> members) {
        List<Fighter> edited = new ArrayList<>();
        List<UsageException> refusals = new ArrayList<>();
        for (Fighter member : members) {
            try {
                edited.add(member.with(assignment));
            } catch (UsageException refusal) {
                refusals.add(refusal);
                edited.add(member);
            }
        }
        if (refusals.size() == members.size()) {
            throw refusals.get(0);
        }
        return edited;
    }
}
