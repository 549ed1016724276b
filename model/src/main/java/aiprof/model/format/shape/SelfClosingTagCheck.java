package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;

/** The few places where OniSplit tells {@code <X />} from {@code <X></X>}. */
final class SelfClosingTagCheck {
    private SelfClosingTagCheck() {}

    static void requireSelfClosing(SourceElement element, ShapeProblems shapeProblems) {
        if (element.elementPosition() instanceof ElementPosition.Written written && !written.isSelfClosing()) {
            String tag = element.name();
            shapeProblems.add(ReadProblem.of(
                            ReadProblemKind.EMPTY_ELEMENT,
                            written.tag(),
                            "OniSplit rejects an empty <" + tag + "> that has an end tag.",
                            "Write <" + tag + " />.")
                    .with(ElementFixes.selfClose(element)));
        }
    }

    static void forbidSelfClosing(SourceElement element, ShapeProblems shapeProblems) {
        if (element.elementPosition() instanceof ElementPosition.Written written && written.isSelfClosing()) {
            String tag = element.name();
            shapeProblems.add(
                    ReadProblemKind.EMPTY_ELEMENT,
                    written.tag(),
                    "OniSplit rejects <" + tag + " />.",
                    "Delete it, or give it content.");
        }
    }
}
