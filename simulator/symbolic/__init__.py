"""Learning trees and rules."""
