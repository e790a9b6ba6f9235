import './visit';
