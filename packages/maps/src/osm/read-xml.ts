import { parseXml } from '../text';
import type { GeoBounds } from '../town/projection';
import { checkRemark, ElementReader } from './elements';
import type { Extract } from './extract';

/** `checkBounds` is shown each area that the file states, which is at its head. */
export function readXml(text: string, checkBounds: (stated: GeoBounds) => void): Extract {
  let [line, remark] = [0, ''];
  const reader = new ElementReader(() => `line ${line}`);
  const { bounds } = reader.extract;
  parseXml(text, 'OSM', (parser) => {
    parser.on('opentag', ({ name, attributes }) => {
      line = parser.line;
      const known = bounds.length;
      reader.open(name, attributes);
      if (bounds.length > known) checkBounds(bounds[known]);
    });
    parser.on('text', (words) => (remark = words));
    parser.on('closetag', ({ name }) => {
      reader.close();
      if (name === 'remark') checkRemark(remark);
    });
  });
  return reader.extract;
}
