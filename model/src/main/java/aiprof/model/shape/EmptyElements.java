package aiprof.model.shape;

import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;

/** The few places where OniSplit tells {@code <X />} from {@code <X></X>}. */
final class EmptyElements {
    private EmptyElements() {}

    static void requireSelfClosing(Element element, Complaints complaints) {
        if (element.place() instanceof Place.Written written && !written.isSelfClosing()) {
            String tag = element.name();
            complaints.add(Problem.of(
                            ProblemKind.EMPTY_ELEMENT,
                            written.tag(),
                            "OniSplit rejects an empty <" + tag + "> that has an end tag.",
                            "Write <" + tag + " />.")
                    .with(Edits.selfClose(element)));
        }
    }

    static void forbidSelfClosing(Element element, Complaints complaints) {
        if (element.place() instanceof Place.Written written && written.isSelfClosing()) {
            String tag = element.name();
            complaints.add(
                    ProblemKind.EMPTY_ELEMENT,
                    written.tag(),
                    "OniSplit rejects <" + tag + " />.",
                    "Delete it, or give it content.");
        }
    }
}
