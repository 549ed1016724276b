package aiprof.model.format.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/** The parser's settings. A DOCTYPE is never processed, so no entity is ever expanded or fetched. */
final class WoodstoxFactory {
    static final int DEEPEST_NESTING = 100;
    static final WstxInputFactory DOCUMENTS = factory(WstxInputProperties.PARSING_MODE_DOCUMENT);
    static final WstxInputFactory FRAGMENTS = factory(WstxInputProperties.PARSING_MODE_FRAGMENT);

    private WoodstoxFactory() {}

    /** The parser's message, without the position that it appends. */
    static String reason(XMLStreamException error) {
        return Objects.requireNonNullElse(error.getMessage(), "").replaceFirst("(?s)\\s*\\R at \\[.*", "");
    }

    private static WstxInputFactory factory(WstxInputProperties.ParsingMode mode) {
        WstxInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(WstxInputProperties.P_INPUT_PARSING_MODE, mode);
        factory.getConfig().doParseLazily(false);
        factory.getConfig().setMaxElementDepth(DEEPEST_NESTING);
        return factory;
    }
}
