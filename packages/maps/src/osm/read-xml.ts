import { parseXml } from '../text';
import { checkRemark, ElementReader } from './elements';
import type { Extract } from './extract';

export function readXml(text: string): Extract {
  let [line, remark] = [0, ''];
  const reader = new ElementReader(() => `line ${line}`);
  parseXml(text, 'OSM', (parser) => {
    parser.on('opentag', ({ name, attributes }) => {
      line = parser.line;
      reader.open(name, attributes);
    });
    parser.on('text', (words) => (remark = words));
    parser.on('closetag', ({ name }) => {
      reader.close();
      if (name === 'remark') checkRemark(remark);
    });
  });
  return reader.extract;
}
